"""Running tournaments. Each step follows from what is stored, so any node can take it, and again.

The database says when each is next due, so none is forgotten if Redis loses a job.
"""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from dicehall.common import clock
from dicehall.common.background import every
from dicehall.common.batches import batches
from dicehall.common.errors import OverQuota
from dicehall.core import Core
from dicehall.core.jobs.leases import lease
from dicehall.core.jobs.queues import Job
from dicehall.sql.database import Database

from . import allowances, copies, entries, pairings, records, rooms, rounds, stages, telling
from .changes import DIRECTING, Changes, key_of
from .pairings import Look, Table
from .records import Record
from .results import Results
from .shapes import Tournament

_SWEEP_SECONDS = 2
# A worker writes on one connection. More would only time out in line, and all begin again.
_DIRECTED_AT_ONCE = 8
_SOON_MS = 200
# For a room that Redis has lost.
_LOOK_AGAIN_MS = {"live": 10_000, "correspondence": 10 * clock.MINUTE_MS}
_TABLES_AT_ONCE, _ROOMS_AT_ONCE = 500, 25
_AT_ONCE = 0


class Director:
    def __init__(self, core: Core, database: Database, changes: Changes, results: Results) -> None:
        self._core = core
        self._database = database
        self._changes = changes
        self._results = results
        self._turns = asyncio.Semaphore(_DIRECTED_AT_ONCE)
        self.on_news: list[Callable[[Tournament, str | None], Awaitable[None]]] = []
        """Told, at least once, of each round and of the end, with the organiser's app."""
        core.jobs.handle(
            DIRECTING, lambda id: core.scheduler.run(f"directing {id}", self._direct(id))
        )
        core.hooks.routines.append(lambda: every(_SWEEP_SECONDS, self._sweep))

    async def _sweep(self) -> None:
        soon_ms = clock.now_ms() + 1000 * _SWEEP_SECONDS
        for id, due_ms in await self._database.read(records.due, soon_ms):
            self._core.jobs.do_on_time(Job(DIRECTING, id), due_ms)

    async def _direct(self, id: str) -> int | None:
        async with self._turns, lease(self._core.redis, f"{key_of(id)}:director") as is_ours:
            if not is_ours:
                return clock.now_ms() + _SOON_MS
            while True:
                await self._core.repairs.require_repaired_database()
                record = await self._database.read(records.load, id)
                await copies.keep(self._core, record)
                due_ms = await self._take_step(record)
                if due_ms == _AT_ONCE:
                    continue
                await telling.tell_all(self._core, id)
                if await self._database.write(records.set_due, record, due_ms):
                    return due_ms

    async def _take_step(self, record: Record) -> int | None:
        """Gives when the next one is due."""
        shown = record.tournament
        if shown.status == "open" and not record.is_cancelling:
            return await self._await_start(record)
        tables = await self._database.read(pairings.needing_a_look, record, _TABLES_AT_ONCE)
        for some in batches(tables, _ROOMS_AT_ONCE):
            looks = await asyncio.gather(*map(partial(self._look_into, record), some))
            await self._database.write(pairings.note_looks, looks)
        if record.announced < record.paired and not (shown.has_ended or record.is_cancelling):
            shown.round = record.paired
            await self._tell(record)
            await self._changes.make(stages.show_round, record.id, record.paired)
            return _AT_ONCE
        if shown.ends_at and not record.is_over:
            return clock.to_ms(shown.ends_at)
        if (look_ms := await self._database.read(pairings.next_look_ms, record.id)) is not None:
            return max(look_ms, clock.now_ms() + _SOON_MS)
        if (await self._database.read(records.load, record.id)) != record:
            # The last result, from which the pause runs, has come in meanwhile.
            return _AT_ONCE
        if shown.has_ended:
            return await self._wind_up(record)
        return await (self._finish if shown.is_same_dice else self._between_rounds)(record)

    async def _await_start(self, record: Record) -> int:
        if record.start_due_ms > clock.now_ms():
            return record.start_due_ms
        await self._changes.make(stages.start_if_due, record.id)
        return _AT_ONCE

    async def _look_into(self, record: Record, table: Table) -> Look:
        core, made_ms, due_ms = self._core, table.made_ms, None
        stored = await rooms.find(core, table)
        if stored and stored.record.room.status in ("lobby", "playing"):
            if stored.record.room.status == "lobby" and table.outcome.status == "playing":
                # A restore of Redis has undone its start, so its players get their time again.
                made_ms = clock.now_ms()
                await self._database.write(pairings.wait_again, table.number, made_ms)
            made_ms = made_ms or clock.now_ms()
            due_ms = await rooms.enforce(core, record, table, stored.record.room, made_ms)
        elif stored:
            outcome = rooms.stored_outcome(stored.record)
            if outcome and await core.rooms.confirm(stored):
                await self._results.note(record.id, table.room_id, outcome)
        elif record.tournament.is_same_dice or record.is_over or any(table.has_left):
            await self._results.note(
                record.id, table.room_id, rooms.forfeit(table.has_left), has_a_room=False
            )
        elif await self._database.read(pairings.undecided_among, [table.room_id]):
            # If Redis has lost it, that was not its players' doing, and they play again.
            await rooms.make(core, record, table)
            made_ms = clock.now_ms()
            due_ms = made_ms + 1000 * record.tournament.join_seconds
        again_ms = clock.now_ms() + _LOOK_AGAIN_MS[record.tournament.pace]
        return Look(table.number, made_ms, min(due_ms or again_ms, again_ms))

    async def _between_rounds(self, record: Record) -> int:
        shown, field = record.tournament, await rounds.read_field(self._database, record)
        if absent := field.absentees():
            await self._changes.make(entries.withdraw, record.id, absent)
            return _AT_ONCE
        # In a round robin, those who have left still owe their games to whoever has stayed.
        if record.paired == shown.rounds or len(field.left) < (2 if shown.format == "swiss" else 1):
            return await self._finish(record)
        if record.next_round_ms > clock.now_ms() and len(field.left) > 1:
            return record.next_round_ms
        pairs = await field.pair(shown, record.paired + 1)
        add = partial(self._changes.make, pairings.add_round, record.id, record, pairs)
        try:
            await allowances.for_round(self._core, record, len(pairs), add)
        except OverQuota as refusal:
            due_ms = clock.now_ms() + 1000 * refusal.retry_after
            if shown.next_round_at and shown.next_round_at <= clock.now():
                await self._changes.make(stages.delay_round, record.id, due_ms)
            return due_ms
        return _AT_ONCE

    async def _finish(self, record: Record) -> int:
        # The copy of an ended tournament would not bring this news back to a restored database.
        await telling.tell_all(self._core, record.id)
        if record.is_cancelling or not await self._results.review_some(record.id):
            await self._changes.make(stages.finish, record.id)
        return _AT_ONCE

    async def _wind_up(self, record: Record) -> int | None:
        if await self._results.review_some(record.id):
            return _AT_ONCE
        await self._database.write_in_batches(entries.forget_some_digests, record.id)
        await self._tell(record)
        return None

    async def _tell(self, record: Record) -> None:
        for hear in self.on_news:
            await hear(record.tournament, record.app)
