"""Due work. The node that commits does it on time; any node's sweep does what is left undone."""

import asyncio
import contextlib

from dicehall_engine.commands import Command, TimeOut
from dicehall_engine.errors import Illegal, Unknown
from dicehall_engine.room import Room
from dicehall_engine.rules.guards import require_turn
from dicehall_engine.strategy.levels import computer_command

from . import clock, metrics
from .background import Background
from .commits import turn_due_ms
from .errors import Unavailable
from .referee import Referee
from .settings import Settings
from .store.due import DueStore, Job
from .store.players import PlayerStore
from .store.rooms import Commit, RoomStore

_SWEEP_SECONDS = 1.0
_OVERDUE_MS = 500
_LEASE_MS = 2000
# Work that is further off is left to the sweep, so that long clocks cost a node no memory.
_TIMER_HORIZON_MS = 120_000


class Scheduler:
    def __init__(
        self,
        due: DueStore,
        rooms: RoomStore,
        players: PlayerStore,
        referee: Referee,
        settings: Settings,
    ) -> None:
        self._due = due
        self._rooms = rooms
        self._players = players
        self._referee = referee
        self._settings = settings
        self._background = Background()
        self._timers: dict[str, asyncio.TimerHandle] = {}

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
        self._set_timer(room_id, commit.turn_due_ms)
        if commit.bulletin:
            self._begin(Job(room_id, "outbox"))

    def _set_timer(self, room_id: str, due_ms: int | None) -> None:
        if timer := self._timers.pop(room_id, None):
            timer.cancel()
        if due_ms is not None and (wait_ms := due_ms - clock.now_ms()) < _TIMER_HORIZON_MS:
            loop = asyncio.get_running_loop()
            self._timers[room_id] = loop.call_later(max(wait_ms, 0) / 1000, self._ring, room_id)

    def _ring(self, room_id: str) -> None:
        del self._timers[room_id]
        self._begin(Job(room_id, "turn"))

    def _begin(self, job: Job) -> None:
        work = self._play_turn if job.kind == "turn" else self._file_bulletins
        self._background.run(work(job.room_id))

    async def _sweep_forever(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            due_by_ms = clock.now_ms() - _OVERDUE_MS
            partitions = await self._due.partitions_with_work(due_by_ms)
            await asyncio.gather(*(self._sweep(partition, due_by_ms) for partition in partitions))

    async def _sweep(self, partition: int, due_by_ms: int) -> None:
        with contextlib.suppress(Unavailable):
            for job in await self._due.claim(partition, due_by_ms, _LEASE_MS):
                self._begin(job)

    async def _play_turn(self, room_id: str) -> None:
        stored = await self._rooms.find(room_id)
        due_ms = turn_due_ms(stored.record.room) if stored else None
        if stored is None or due_ms is None:
            await self._due.dismiss_turn(room_id, stored.revision if stored else b"")
        elif (late_ms := clock.now_ms() - due_ms) < 0:
            self._set_timer(room_id, due_ms)
        else:
            metrics.DUE_LATENESS.labels("turn").observe(late_ms / 1000)
            room = stored.record.room
            try:
                command = await _command_due_in(room)
                await self._referee.submit(room_id, command, expected_version=room.version)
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
                await self._players.file(player, room_id, bulletin, listed, remember_ms)
            filed = bulletin.version
        await self._due.clear_outbox(room_id, filed)


async def _command_due_in(room: Room) -> Command:
    seat = room.seats[require_turn(room).seat]
    if seat.kind != "computer":
        return TimeOut()
    if seat.difficulty == "expert":
        # Solving an endgame can take tens of milliseconds, which other rooms should not wait for.
        return await asyncio.to_thread(computer_command, room)
    return computer_command(room)
