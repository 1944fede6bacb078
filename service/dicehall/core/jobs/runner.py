"""Doing jobs. The node that asks for one may do it on time; any node's sweep does what is left."""

import asyncio
import contextlib
import random
from collections.abc import Awaitable, Callable

from dicehall.common import clock
from dicehall.common.background import Background
from dicehall.common.errors import Unavailable
from dicehall.core.limits.scheduler import Scheduler
from dicehall.storage.client import RedisClient

from .agenda import Agenda
from .queues import CLAIMED_AT_ONCE, Job, Queues

Handler = Callable[[str], Awaitable[int | None]]
"""Does what is due for a subject, and tells when more will be, if ever.

It may be run early, again, or on two nodes at once. If it raises, it is run again in a few seconds.
"""

_SWEEP_SECONDS = 1.0
_OVERDUE_MS = 500
_LEASE_MS = 2000
_RENEWAL_SECONDS = 0.5
# So that a backlog of any size drains in bounded memory.
_MOST_LEASED = 1000
# Work that is further off is left to the sweep, so that long clocks cost a node no memory.
_TIMER_HORIZON_MS = 120_000


class Jobs:
    def __init__(self, redis: RedisClient, scheduler: Scheduler) -> None:
        self.agenda = Agenda(redis)
        self._queues = Queues(redis)
        self._scheduler = scheduler
        self._handlers: dict[str, Handler] = {}
        self._background = Background()
        self._timers: dict[Job, asyncio.TimerHandle] = {}
        self._in_hand: dict[Job, bool] = {}
        """Whether each must be done once more, having been asked for since it began."""
        self._leased_until_ms: dict[Job, int] = {}
        """For those in hand that the sweep found."""
        self._is_running = False

    def handle(self, kind: str, handler: Handler) -> None:
        self._handlers[kind] = handler

    async def schedule(self, job: Job, due_ms: int) -> None:
        """Some node will do it, at most about two seconds late."""
        self.agenda.announce(job.partition)
        await self._queues.add(job, due_ms)

    async def cancel(self, job: Job) -> None:
        self.do_on_time(job, None)
        await self._queues.remove(job)

    def do_on_time(self, job: Job, due_ms: int | None) -> None:
        """Do a job here, without waiting for a sweep. None takes that back.

        One that has not been scheduled as well is lost if it fails, or if this node stops.
        """
        if timer := self._timers.pop(job, None):
            timer.cancel()
        if due_ms is None or not self._is_running:
            return
        if (wait_ms := due_ms - clock.now_ms()) <= 0:
            self._begin(job)
        elif wait_ms < _TIMER_HORIZON_MS:
            loop = asyncio.get_running_loop()
            self._timers[job] = loop.call_later(wait_ms / 1000, self.do_on_time, job, 0)

    def start(self) -> None:
        self._is_running = True
        self._background.run(self._sweep_forever())
        self._background.run(self._renew_leases_forever())

    async def stop(self) -> None:
        self._is_running = False
        await self._background.stop()

    def _begin(self, job: Job) -> None:
        if job not in self._in_hand:
            self._background.run(self._do(job))
        self._in_hand[job] = True

    async def _do(self, job: Job) -> None:
        next_due_ms = None
        try:
            while self._in_hand[job]:
                self._in_hand[job] = False
                next_due_ms = await self._handlers[job.kind](job.subject)
        finally:
            del self._in_hand[job]
            leased_until_ms = self._leased_until_ms.pop(job, None)
        # A timer that is there already was set by a later change than the handler saw.
        if job not in self._timers:
            self.do_on_time(job, next_due_ms)
        if leased_until_ms:
            await self._queues.finish(job, leased_until_ms, next_due_ms)

    async def _sweep_forever(self) -> None:
        while True:
            due_by_ms = clock.now_ms() - _OVERDUE_MS
            partitions = await self.agenda.partitions_with_work(due_by_ms)
            await asyncio.gather(*(self._sweep(partition, due_by_ms) for partition in partitions))
            # Unevenly, so that workers which started together do not sweep together.
            await asyncio.sleep(_SWEEP_SECONDS * random.uniform(0.7, 1))

    async def _sweep(self, partition: int, due_by_ms: int) -> None:
        with contextlib.suppress(Unavailable):
            while await self._scheduler.run("sweep", self._claim_some(partition, due_by_ms)):
                pass

    async def _claim_some(self, partition: int, due_by_ms: int) -> bool:
        """Tells whether there may be more."""
        if len(self._leased_until_ms) >= _MOST_LEASED:
            return False
        until_ms = clock.now_ms() + _LEASE_MS
        claimed = await self._queues.claim(partition, due_by_ms, until_ms)
        for job in claimed:
            # A kind that is not known here is left to a later release's node.
            if job.kind in self._handlers and job not in self._in_hand:
                self._leased_until_ms[job] = until_ms
                self._begin(job)
        return len(claimed) >= CLAIMED_AT_ONCE

    async def _renew_leases_forever(self) -> None:
        """A job that waited past its lease would be claimed again, and so never leave its queue."""
        while True:
            await asyncio.sleep(_RENEWAL_SECONDS)
            now = clock.now_ms()
            renewals = [
                self._renew_lease(job, now + _LEASE_MS)
                for job, until_ms in self._leased_until_ms.items()
                if until_ms < now + _LEASE_MS // 2
            ]
            await asyncio.gather(*renewals)

    async def _renew_lease(self, job: Job, until_ms: int) -> None:
        if before_ms := self._leased_until_ms.get(job):
            # Noted first, since a finish that is sent meanwhile reaches Redis after this.
            self._leased_until_ms[job] = until_ms
            with contextlib.suppress(Unavailable):
                await self._queues.renew(job, before_ms, until_ms)
