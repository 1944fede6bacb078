"""Tournaments after a restore: the database is repaired from the rooms, and Redis from the rows."""

import asyncio
import contextlib
from collections.abc import Callable
from functools import partial

from dicehall.common import clock, ids
from dicehall.common.background import patiently
from dicehall.core import Core
from dicehall.core.rooms.formats import RoomRecord
from dicehall.core.stores.repairs import report_repair
from dicehall.features.history.games import Game
from dicehall.features.history.history import History
from dicehall.sql.database import Database
from dicehall_engine.commands import Shut
from dicehall_engine.errors import Unknown
from dicehall_engine.events import Created
from dicehall_engine.room import TournamentRound

from . import copies, pairings, records, restoring, rooms, rounds
from .pairings import Outcome
from .results import Results

_AT_ONCE = 100


class TournamentRepairs:
    def __init__(self, core: Core, database: Database, history: History, results: Results) -> None:
        self._core = core
        self._database = database
        self._results = results
        history.undone_rounds.before_closing.append(self._count_games)
        core.hooks.redis_repairs += [self._close_decided_rooms, self._follow_records]
        core.hooks.database_repairs.append(self._restore)

    async def _count_games(self, games: list[Game]) -> None:
        """A restore may have taken a room away after its game was stored, but not its result."""
        own = {game.room_id: game for game in games if game.tournament}
        for room_id in await self._database.read(pairings.undecided_among, own) if own else ():
            game = own[room_id]
            assert game.tournament
            await self._results.note(
                game.tournament.id, room_id, rooms.played(game.result, game.id)
            )

    async def _close_decided_rooms(self, since_ms: int) -> None:
        after = since_ms, 0
        while decided := await self._database.read(pairings.decided_since, after, _AT_ONCE):
            for room in await self._core.rooms.find_rooms(list(decided.values())):
                if room.status in ("lobby", "playing"):
                    await self._core.referee.submit_if_possible(room.id, Shut())
                    report_repair("redis", "a decided game is closed", room=ids.for_logs(room.id))
            after = max(decided)

    async def _follow_records(self, since_ms: int) -> None:
        after = since_ms, 0
        while changed := await self._database.read(records.changed_since, after, _AT_ONCE):
            await asyncio.gather(*(copies.keep(self._core, each) for each in changed.values()))
            for record in changed.values():
                if record.retimed_ms > max(since_ms, 0):
                    await rooms.move_ends(self._core, record)
            after = max(changed)

    async def _restore(self) -> None:
        """No other change is made to any tournament meanwhile."""
        found: set[str] = set()
        async for copy in copies.all_records(self._core):
            await self._write(restoring.restore_record, copy)
            found.add(copy.id)
        await self._restore_entries()

        async def visit(stored: RoomRecord) -> None:
            if tournament := stored.room.tournament:
                found.add(tournament.id)
                await patiently(partial(self._restore_pairing, stored, tournament))

        await self._core.scans.now(visit)
        for id in found:
            with contextlib.suppress(Unknown):
                await self._write(restoring.recount, id)
                await self._complete_round(id)

    async def _restore_entries(self) -> None:
        lost = [
            (copy, player)
            async for player, kept in copies.all_entries(self._core)
            for copy in await self._database.read(restoring.lost_entries, player, kept)
        ]
        # In the order of entry, from which a round robin's pairs follow.
        for copy, player in sorted(lost):
            if profile := await self._core.player_store.profile(player):
                await self._write(restoring.restore_entry, player, profile, copy)

    async def _restore_pairing(self, stored: RoomRecord, tournament: TournamentRound) -> None:
        outcome = rooms.stored_outcome(stored) or Outcome("waiting")
        if await self._database.read(restoring.lacks, stored.room.id, outcome):
            room = await self._describe(stored, tournament.round, outcome)
            await self._write(restoring.restore_pairing, tournament.id, room)

    async def _complete_round(self, id: str) -> None:
        """Its rooms may have been half made when the database was lost."""
        read = self._database.read
        record = await read(records.load, id)
        if record.announced == record.paired or record.is_over or record.tournament.is_same_dice:
            return
        idle = set(await read(restoring.without_a_game, id, record.paired))
        field = await rounds.read_field(self._database, record)
        if pairs := await field.pair(record.tournament, record.paired, idle):
            await self._write(pairings.add_pairs, record.tournament, record.paired, pairs)

    async def _write(self, query: Callable[..., None], *arguments: object) -> None:
        """A tournament of which Redis has no copy any more is passed over."""
        with contextlib.suppress(Unknown):
            await patiently(partial(self._database.write, query, *arguments))

    async def _describe(
        self, stored: RoomRecord, round: int, outcome: Outcome
    ) -> restoring.FoundRoom:
        # Whoever has left the room is named only by its first event.
        created = (await self._core.log.read(stored.room.id, 1, 1)).entries[0].event
        assert isinstance(created, Created)
        players = [seat.player_id or seat.reserved_for or "" for seat in created.seats]
        profiles = await self._core.player_store.existing(players)
        return restoring.FoundRoom(
            id=stored.room.id,
            round=round,
            made_ms=clock.to_ms(created.at),
            commitment=created.commitment,
            players=[(each, profiles[each]) if each in profiles else None for each in players],
            outcome=outcome,
        )
