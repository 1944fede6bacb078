"""Repairing either store from the other, after it has been restored to an earlier time.

Each Redis server has a *mark*: the time through which it has been compared with the database. A
restore takes the mark back with everything else, so the next comparison covers all that was undone.

A restored database is noticed by its write counts (see `partners`), and is then brought up to date
from all that Redis holds.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from typing import Literal

from dicehall.common import clock, metrics
from dicehall.common.background import every
from dicehall.common.errors import Unavailable
from dicehall.common.hooks import Hooks
from dicehall.common.logs import log
from dicehall.core.jobs.leases import lease
from dicehall.core.jobs.servers import prefix_for_each_server
from dicehall.core.jobs.uptime import Uptime
from dicehall.storage.client import RedisClient

from .partners import Partners
from .redis_side import swap

_WATCH_SECONDS = 1
_COMPARE_SECONDS = 2
# A write that began before a comparison may be committed after it.
_OVERLAP_MS = 3500
_PATIENCE_SECONDS, _LOOK_SECONDS = 2, 0.05
_START_SECONDS = 30


class Repairs:
    def __init__(
        self, redis: RedisClient, partners: Partners, uptime: Uptime, hooks: Hooks
    ) -> None:
        assert partners.database
        self._redis = redis
        self._partners = partners
        self._redis_side = partners.redis_side
        self._database = partners.database
        self._needs_repair = asyncio.Event()
        self._uptime = uptime
        self._hooks = hooks

    async def run(self) -> None:
        await asyncio.gather(
            every(_WATCH_SECONDS, self._watch),
            every(_WATCH_SECONDS, self._repair_database),
            every(_COMPARE_SECONDS, self._repair_redis_if_due),
        )

    async def before_serving(self) -> None:
        """A repair that is very long, or that cannot be made now, holds up no start."""
        now = clock.now_ms()
        with contextlib.suppress(Unavailable, TimeoutError):
            async with asyncio.timeout(_START_SECONDS):
                await _wait_until(lambda: self._repair_redis(now), _START_SECONDS)
                await self.require_repaired_database()

    async def require_repaired_database(self) -> None:
        """For a change that would be wrong if the database had forgotten an earlier one."""
        await self._database.ready()

        async def is_repaired() -> bool:
            return not (await self._redis_side.read()).repair

        await _wait_until(is_repaired)

    async def require_repaired_redis(self) -> None:
        """For whoever is about to conclude something from what Redis lacks."""
        now = clock.now_ms()
        await _wait_until(lambda: self._repair_redis(unless_since_ms=now))

    async def _watch(self) -> None:
        """Time in which the database is away or unrepaired is an outage, which costs no forfeit."""
        try:
            await self._database.check()
            has_asked = await self._redis_side.ask_for_repair_after_such_nodes()
            if has_asked or self._partners.awaited_repair:
                self._needs_repair.set()
                await self.require_repaired_database()
        except Unavailable:
            self._uptime.note_database_failure()
            raise
        await self._uptime.database_grace_until(0)

    async def _repair_database(self) -> None:
        await self._needs_repair.wait()
        self._needs_repair.clear()
        async with lease(self._redis, "dicehall:{stores}:database-repairer") as is_ours:
            if is_ours and (request := (await self._redis_side.read()).repair):
                await self._database.check()
                try:
                    for repair in self._hooks.database_repairs:
                        await repair()
                except Unavailable as error:
                    metrics.DATABASE_ERRORS.inc()
                    log.warning("the database's repair must begin again", error=error.detail)
                    raise
                self._uptime.note_database_failure()
                await self._uptime.database_grace_until(0)
                await self._redis_side.note_repair(request)
                report_repair("database", "the database has all that Redis knows")

    async def _repair_redis_if_due(self) -> None:
        await self._repair_redis(unless_since_ms=clock.now_ms() - 1000 * _COMPARE_SECONDS)

    async def _repair_redis(self, unless_since_ms: int) -> bool:
        """False if another worker is at it."""
        redis = self._redis
        keys = [f"{each}:checked-through" for each in prefix_for_each_server(redis).values()]
        marks = {key: await redis.call(key, ("GET", key)) or b"" for key in keys}
        since_ms, now = min(int(mark or 0) for mark in marks.values()), clock.now_ms()
        if unless_since_ms <= since_ms <= now:
            return True
        async with lease(redis, "dicehall:{stores}:redis-repairer") as is_ours:
            if not is_ours:
                return False
            for repair in self._hooks.redis_repairs:
                await repair(min(since_ms, now) - _OVERLAP_MS)
            # A server that has been restored meanwhile keeps its earlier mark.
            return all([await swap(redis, key, marks[key], b"%d" % now) for key in keys])


def report_repair(store: Literal["redis", "database"], what: str, **facts: str) -> None:
    metrics.REPAIRS.labels(store).inc()
    log.warning(f"after a restore, {what}", **facts)


async def _wait_until(
    is_done: Callable[[], Awaitable[bool]], seconds: int = _PATIENCE_SECONDS
) -> None:
    deadline = clock.now_ms() + 1000 * seconds
    while not await is_done():
        if clock.now_ms() > deadline:
            raise Unavailable(
                "database_unavailable", "The stores are being repaired. Try again shortly."
            )
        await asyncio.sleep(_LOOK_SECONDS)
