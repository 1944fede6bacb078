"""Tournaments after a restore: the database is repaired from the rooms, and Redis from the rows."""

import contextlib

from dicehall.common import clock, ids
from dicehall.core import Core
from dicehall.core.rooms.formats import RoomRecord
from dicehall.core.stores.repairs import report_repair
from dicehall.features.history.games import Game
from dicehall.features.history.history import History
from dicehall.sql.database import Database
from dicehall_engine.commands import Shut
from dicehall_engine.errors import Unknown
from dicehall_engine.events import Created

from . import copies, pairings, records, restoring, rooms
from .pairings import Outcome
from .results import Results

_AT_ONCE = 100


class TournamentRepairs:
    def __init__(self, core: Core, database: Database, history: History, results: Results) -> None:
        self._core = core
        self._database = database
        self._results = results
        history.undone_rounds.before_closing.append(self._count_games)
        core.repairs.of_redis += [self._close_decided_rooms, self._copy_records]
        core.repairs.of_database.append(self._restore)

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

    async def _copy_records(self, since_ms: int) -> None:
        after = since_ms, 0
        while changed := await self._database.read(records.changed_since, after, _AT_ONCE):
            for record in changed.values():
                await copies.keep(self._core, record)
            after = max(changed)

    async def _restore(self) -> None:
        """No other change is made to any tournament meanwhile."""
        found: set[str] = set()
        async for copy in copies.read_all(self._core):
            await self._database.write(restoring.restore_record, copy)
            found.add(copy.id)

        async def visit(stored: RoomRecord) -> None:
            if tournament := stored.room.tournament:
                room = await self._describe(stored, tournament.round)
                with contextlib.suppress(Unknown):
                    await self._database.write(restoring.restore_pairing, tournament.id, room)
                    found.add(tournament.id)

        await self._core.survey.now(visit)
        for id in found:
            with contextlib.suppress(Unknown):
                await self._database.write(restoring.recount, id)

    async def _describe(self, stored: RoomRecord, round: int) -> restoring.FoundRoom:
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
            outcome=rooms.stored_outcome(stored) or Outcome("waiting"),
        )
