"""Exporting a tournament. Games are read one at a time, so any number takes the same memory."""

import contextlib
from collections.abc import AsyncGenerator

from msgspec import Struct
from msgspec.structs import asdict

from dicehall.common import metrics
from dicehall.common.errors import Unavailable
from dicehall.core import Core
from dicehall.core.limits.quotas import Caller
from dicehall.core.limits.scheduler import reads_of
from dicehall.features.history.games import GameRecord
from dicehall.features.history.history import History
from dicehall_engine.errors import Forbidden, Illegal, Refusal, Unknown
from dicehall_engine.strategy.review import Review

from . import daily, entries, pairings
from .records import Record
from .results import review_of
from .shapes import PairingStatus, Tournament, TournamentStanding
from .table_reader import TableReader

_PAIRINGS_AT_ONCE = 100


class ExportedTournament(Tournament, tag_field="type", tag="tournament", kw_only=True):
    """The first line."""


class RoundResult(Struct):
    """What an entrant got in one round, whether or not a game was played."""

    round: int
    status: PairingStatus
    points: float


class ExportedStanding(TournamentStanding, tag_field="type", tag="standing", kw_only=True):
    """A row of the table, with the results that add up to its points."""

    results: list[RoundResult]


class ReviewedGame(GameRecord, tag_field="type", tag="game", kw_only=True):
    """One whole game. `review` is null if its rules have no solver."""

    review: Review | None


class TournamentExportEnd(Struct, tag_field="type", tag="end"):
    """The last line. An export without it was cut short."""

    rows: int
    games: int


TournamentExportLine = ExportedTournament | ExportedStanding | ReviewedGame | TournamentExportEnd


class TournamentExports:
    def __init__(self, core: Core, history: History) -> None:
        self._core = core
        self._history = history

    async def begin(
        self, record: Record, player: str | None, caller: Caller
    ) -> AsyncGenerator[TournamentExportLine, None]:
        """With no player, for a moderator. What can be refused is, before the first line."""
        shown, read = record.tournament, self._core.require_database().read
        if player and player != shown.organiser_id:
            entrant = await read(entries.find, record.id, player)
            if entrant is None or entrant.points is None or daily.day_of(record.id):
                raise Forbidden(
                    "not_organiser",
                    "Only its organiser and entrants can export a tournament, "
                    "and only a moderator the daily game.",
                )
        if not shown.has_ended:
            raise Illegal("tournament_not_over", "Export it once it has ended, or finish it now.")
        if await read(pairings.has_undecided, record.id):
            raise Unavailable(
                "store_unavailable", "Its games are still being closed. Ask again shortly."
            )
        await self._core.solutions.require(record.variant, caller.alias)
        await self._core.limiter.spend_export(player or caller.name)
        metrics.TOURNAMENT_ACTIONS.labels("export").inc()
        return self._lines(shown, caller)

    async def _lines(
        self, shown: Tournament, caller: Caller
    ) -> AsyncGenerator[TournamentExportLine, None]:
        core, end = self._core, TournamentExportEnd(rows=0, games=0)
        yield ExportedTournament(**asdict(shown))
        # It is too late for an error's status, so the missing last line must tell.
        with contextlib.suppress(Refusal):
            async for some in TableReader(core, shown, caller).whole():
                for row, own in some:
                    results = [RoundResult(each.round, each.status, each.points) for each in own]
                    yield ExportedStanding(**asdict(row), results=results)
                end.rows += len(some)
            async for game_id in self._game_ids(shown):
                if core.hub.draining:
                    return
                if game := await core.scheduler.run(reads_of(caller.name), self._game(game_id)):
                    yield game
                    end.games += 1
            yield end

    async def _game_ids(self, shown: Tournament) -> AsyncGenerator[str, None]:
        read = self._core.require_database().read
        for round in range(1, (shown.rounds or 0) + 1):
            after = 0
            while some := await read(pairings.of_round, shown.id, round, after, _PAIRINGS_AT_ONCE):
                for game_id in filter(None, (each.outcome.game_id for each in some)):
                    yield game_id
                after = some[-1].number

    async def _game(self, game_id: str) -> ReviewedGame | None:
        """None if it has been deleted, by retention or with the last of its players."""
        with contextlib.suppress(Unknown):
            game = await self._history.game(game_id)
            return ReviewedGame(**asdict(game), review=await review_of(self._core, game))
        return None
