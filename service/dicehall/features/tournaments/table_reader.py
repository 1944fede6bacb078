"""A tournament's table as callers see it. It is read a few rows at a time, to hold up no move."""

from collections.abc import AsyncGenerator
from statistics import fmean

from dicehall.common.batches import batches
from dicehall.core import Core
from dicehall.core.limits.quotas import Caller
from dicehall.core.limits.scheduler import reads_of
from dicehall.core.players.store import Profile
from dicehall.http.shapes import MAX_PAGE, Page

from . import pairings, standings
from .pairings import Result
from .shapes import StandingGame, Tournament, TournamentStanding
from .standings import Asked, Ranked

Row = tuple[TournamentStanding, list[Result]]

_ROWS_AT_ONCE, _GAMES_AT_ONCE = 100, 500
_GAMES_IN_A_PAGE = 20_000


class TableReader:
    def __init__(self, core: Core, tournament: Tournament, caller: Caller) -> None:
        self._core = core
        self._read = core.require_database().read
        self._rounds = tournament.rounds or 1
        self._caller = caller
        self.tournament = tournament
        self.app = caller.quotas.app
        """Whose players' external ids are shown."""

    async def page(self, asked: Asked) -> Page[TournamentStanding]:
        if has_games := self.tournament.has_ended:
            asked = asked._replace(limit=min(asked.limit, _GAMES_IN_A_PAGE // self._rounds))
        ranked, next = await self._read(standings.page, self.tournament, asked)
        page = Page[TournamentStanding]([], next)
        for some in self._batches(ranked):
            page.items += (row for row, _ in await self._rows(some, has_games))
        return page

    async def whole(self) -> AsyncGenerator[list[Row], None]:
        """For a stream, which is past the request's own turn and must give way by itself."""
        run, claimant, after = self._core.scheduler.run, reads_of(self._caller.name), None
        while True:
            reading = self._read(standings.page, self.tournament, Asked(MAX_PAGE, after))
            ranked, after = await run(claimant, reading)
            for some in self._batches(ranked):
                yield await run(claimant, self._rows(some, with_results=True))
            if after is None:
                return

    def _batches(self, ranked: list[Ranked]) -> list[list[Ranked]]:
        return list(batches(ranked, min(_ROWS_AT_ONCE, _GAMES_AT_ONCE // self._rounds)))

    async def _rows(self, some: list[Ranked], with_results: bool) -> list[Row]:
        numbers = [each.entrant.number for each in some]
        results = await self._read(pairings.results_of, numbers) if with_results else {}
        players = filter(None, (each.entrant.player_id for each in some))
        profiles = await self._core.player_store.existing(players)
        return [
            (self._shown(each, profiles.get(each.entrant.player_id), own), own)
            for each in some
            for own in [results.get(each.entrant.number, [])]
        ]

    def _shown(
        self, ranked: Ranked, profile: Profile | None, results: list[Result]
    ) -> TournamentStanding:
        entrant, is_same_dice = ranked.entrant, self.tournament.is_same_dice
        row = TournamentStanding(
            rank=ranked.rank,
            player_id=entrant.player_id,
            name=(profile.name or None) if profile else None,
            bot=entrant.bot,
            points=ranked.points,
            tie_breaks=() if is_same_dice else (entrant.tie_break, entrant.total),
            played=entrant.played,
            withdrawn=entrant.withdrawn,
            disqualified=not entrant.eligible,
        )
        if profile and self.app and profile.app == self.app:
            row.external_id = profile.external_id
        if self.tournament.has_ended:
            row.games = [
                StandingGame(each.round, each.game_id, each.total, each.skill)
                for each in results
                if each.game_id
            ]
            skills = [each.skill for each in row.games if each.skill is not None]
            row.game_ids = [each.game_id for each in row.games]
            row.skill = fmean(skills) if skills else None
        return row
