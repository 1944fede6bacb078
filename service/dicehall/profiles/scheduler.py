"""Due work. The node that commits does it on time; any node's sweep does what is left undone."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from functools import partial

from dicehall.common import clock, metrics
from dicehall.common.background import Background
from dicehall.common.errors import Unavailable
from dicehall.common.settings import Settings
from dicehall.jobs.agenda import Agenda
from dicehall.limits.share import Share, in_steps, turns_of
from dicehall.rooms.commits import turn_due_ms
from dicehall.rooms.due import DueStore, Job
from dicehall.rooms.orders import Order
from dicehall.rooms.referee import Referee
from dicehall.rooms.store import Commit, RoomStore
from dicehall_engine.commands import Command, TimeOut
from dicehall_engine.errors import Illegal, Unknown
from dicehall_engine.room import Room
from dicehall_engine.rules.guards import require_turn
from dicehall_engine.strategy.levels import computer_command

from .profiles import Profiles
from .store import ProfileStore

_SWEEP_SECONDS = 1.0
_OVERDUE_MS = 500
_LEASE_MS = 2000
# Work that is further off is left to the sweep, so that long clocks cost a node no memory.
_TIMER_HORIZON_MS = 120_000


class Scheduler:
    def __init__(
        self,
        due: DueStore,
        agenda: Agenda,
        rooms: RoomStore,
        players: ProfileStore,
        profiles: Profiles,
        referee: Referee,
        share: Share,
        settings: Settings,
    ) -> None:
        self._due = due
        self._agenda = agenda
        self._rooms = rooms
        self._players = players
        self._profiles = profiles
        self._referee = referee
        self._share = share
        self._settings = settings
        self._background = Background()
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._in_hand: dict[Job, bool] = {}
        """Whether each must be done once more, having been asked for since it began."""

    def start(self) -> None:
        self._referee.on_commit = self._follow_up
        self._background.run(self._sweep_forever())

    async def stop(self) -> None:
        self._referee.on_commit = lambda commit: None
        for timer in self._timers.values():
            timer.cancel()
        await self._background.stop()

    def _follow_up(self, commit: Commit) -> None:
        room_id = commit.record.room.id
        self._set_timer(room_id, commit.turn_due_ms, commit.account.owner)
        if commit.bulletin:
            self._begin(Job(room_id, "outbox"))

    def _set_timer(self, room_id: str, due_ms: int | None, owner: str) -> None:
        if timer := self._timers.pop(room_id, None):
            timer.cancel()
        if due_ms is not None and (wait_ms := due_ms - clock.now_ms()) < _TIMER_HORIZON_MS:
            self._timers[room_id] = asyncio.get_running_loop().call_later(
                max(wait_ms, 0) / 1000, self._ring, room_id, owner
            )

    def _ring(self, room_id: str, owner: str) -> None:
        del self._timers[room_id]
        self._begin(Job(room_id, "turn"), owner)

    def _begin(self, job: Job, owner: str | None = None) -> None:
        if job not in self._in_hand:
            work = (
                self._file_bulletins if job.kind == "outbox" else partial(self._turn, owner=owner)
            )
            self._background.run(self._do(job, work))
        self._in_hand[job] = True

    async def _do(self, job: Job, work: Callable[[str], Awaitable[None]]) -> None:
        try:
            while self._in_hand[job]:
                self._in_hand[job] = False
                await work(job.room_id)
        finally:
            del self._in_hand[job]

    async def _sweep_forever(self) -> None:
        while True:
            due_by_ms = clock.now_ms() - _OVERDUE_MS
            partitions = await self._agenda.partitions_with_work(due_by_ms)
            await asyncio.gather(*(self._sweep(partition, due_by_ms) for partition in partitions))
            await asyncio.sleep(_SWEEP_SECONDS)

    async def _sweep(self, partition: int, due_by_ms: int) -> None:
        with contextlib.suppress(Unavailable):
            for job in await self._share.run(
                "sweep", self._due.claim(partition, due_by_ms, _LEASE_MS)
            ):
                if job not in self._in_hand:
                    self._begin(job)

    async def _turn(self, room_id: str, owner: str | None) -> None:
        if owner is None:
            stored = await self._share.run("unknown owner", self._rooms.find(room_id))
            owner = stored.account.owner if stored else ""
        await self._share.run(turns_of(owner), self._play_turn(room_id))

    async def _play_turn(self, room_id: str) -> None:
        stored = await self._rooms.find(room_id)
        due_ms = turn_due_ms(stored.record.room) if stored else None
        if stored is None or due_ms is None:
            await self._due.dismiss_turn(room_id, stored.revision if stored else b"")
        elif (late_ms := clock.now_ms() - due_ms) < 0:
            # A timer that is there already was set by a commit, which may be later than this read.
            if room_id not in self._timers:
                self._set_timer(room_id, due_ms, stored.account.owner)
        else:
            metrics.DUE_LATENESS.labels("turn").observe(late_ms / 1000)
            room = stored.record.room
            try:
                command = await _command_due_in(room)
                await self._referee.submit(room_id, Order(command, expected_version=room.version))
            except (Illegal, Unknown) as refusal:
                if refusal.code not in ("version_conflict", "room_not_found"):
                    raise

    async def _file_bulletins(self, room_id: str) -> None:
        listed, remember_ms = self._settings.rooms_listed, self._settings.room_ttl_seconds * 1000
        filed = 0
        for bulletin in await self._due.read_outbox(room_id):
            late_ms = clock.now_ms() - bulletin.at_ms
            metrics.DUE_LATENESS.labels("outbox").observe(late_ms / 1000)
            for player in bulletin.tallies:
                if not await self._players.file(player, room_id, bulletin, listed, remember_ms):
                    # They were erased before their own records knew of this room.
                    await self._profiles.remove_from(room_id, player)
            filed = bulletin.version
        await self._due.clear_outbox(room_id, filed)


async def _command_due_in(room: Room) -> Command:
    if room.seats[require_turn(room).seat].kind != "computer":
        return TimeOut()
    return await in_steps(computer_command(room))
