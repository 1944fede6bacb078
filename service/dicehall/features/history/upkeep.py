"""Moving the past out of Redis: rounds from before the database, finished rooms and old games."""

from functools import partial

from dicehall.common import clock
from dicehall.common.background import every, patiently
from dicehall.common.errors import Unavailable
from dicehall.core import Core
from dicehall.core.jobs.queues import Job
from dicehall.core.rooms.deadlines import early_end
from dicehall.core.rooms.formats import RoomRecord
from dicehall.core.rooms.outbox import Entry, RoomChange
from dicehall.sql.database import Database
from dicehall.sql.schema import read_identity
from dicehall_engine.errors import Unknown
from dicehall_engine.events import Closed, Finished
from dicehall_engine.room import Room

from . import writing
from .keeper import Keeper

_PRUNING_SECONDS = 60
_BUSY_ROOM_MS = 1000
_LONGEST_RETRY_MS = 10 * clock.MINUTE_MS


class _Ending(Entry, frozen=True):
    due_ms: int


class Upkeep:
    def __init__(self, core: Core, database: Database, keeper: Keeper) -> None:
        self._core = core
        self._database = database
        self._keeper = keeper
        core.outbox.add_consumer(
            "endings",
            on=[Finished, Closed] if core.settings.finished_room_seconds else (),
            shape=_Ending,
            describe=self._entry_for,
            consume=lambda room_id, entry: core.jobs.schedule(Job("end", room_id), entry.due_ms),
        )
        core.jobs.handle("end", lambda room_id: core.scheduler.run("endings", self._end(room_id)))
        core.hooks.routines.append(self._backfill_once)
        core.hooks.database_repairs.append(self._backfill_again)
        if core.settings.history_days:
            core.hooks.routines.append(lambda: every(_PRUNING_SECONDS, self._delete_old_games))

    async def backfill(self, record: RoomRecord) -> int:
        """Treat a room as if there had always been a database. Gives how many games that made."""
        count = await self._keeper.store_rounds_of(record)
        if due_ms := self._end_ms(record.room):
            await self._core.jobs.schedule(Job("end", record.room.id), due_ms)
        return count

    async def _backfill_once(self) -> None:
        identity = await patiently(partial(self._database.read, read_identity))
        await self._core.scans.once(f"for-{identity}", self.backfill)

    async def _backfill_again(self) -> None:
        await self._core.scans.now(lambda record: patiently(partial(self.backfill, record)))

    async def _delete_old_games(self) -> None:
        await self._database.write_in_batches(writing.delete_some, self._keeper.oldest_kept_ms)

    def _entry_for(self, change: RoomChange) -> _Ending | None:
        due_ms = self._end_ms(change.room)
        return _Ending(change.room.version, change.at_ms, due_ms) if due_ms else None

    def _end_ms(self, room: Room) -> int | None:
        ends_at = early_end(room, self._core.settings)
        return clock.to_ms(ends_at) if ends_at else None

    async def _end(self, room_id: str) -> int | None:
        core, now = self._core, clock.now_ms()
        stored = await core.rooms.find(room_id)
        due_ms = self._end_ms(stored.record.room) if stored else None
        if stored is None or due_ms is None or due_ms > now:
            return due_ms
        if not await core.outbox.is_empty(room_id):
            return now + _BUSY_ROOM_MS
        try:
            await self._keeper.store_rounds_of(stored.record)
            named = await core.replays.everyone_named_in(stored.record.room)
        except Unknown:
            return None
        except Unavailable:
            # Ever more rooms wait during an outage, so each asks ever less often.
            return now + min(_BUSY_ROOM_MS + (now - due_ms) // 2, _LONGEST_RETRY_MS)
        if not await core.rooms.delete(stored):
            return now + _BUSY_ROOM_MS
        for forget in core.hooks.on_early_end:
            await forget(stored.record.room, named)
        return None
