"""The lines of an export. Games are read a few at a time, so any size takes the same memory."""

import contextlib
from collections.abc import AsyncGenerator
from datetime import datetime

from msgspec import Struct
from msgspec.structs import asdict, replace

from dicehall.common.json_text import Metadata, as_metadata
from dicehall.core import Core
from dicehall.core.limits.scheduler import reads_of
from dicehall.features.accounts.tokens import TokenInfo, tokens_of
from dicehall.features.blocks.blocks import Blocks
from dicehall.features.blocks.routes import Block, as_shown
from dicehall.features.history.bodies import StoredGame
from dicehall.features.history.games import GameRecord
from dicehall.features.history.history import History
from dicehall.features.history.reading import Place
from dicehall.features.invitations.invitations import Invitations
from dicehall.features.matchmaking.matchmaking import Matchmaking
from dicehall.features.matchmaking.seeks import Seek
from dicehall.features.ratings.ratings import Rating, Ratings
from dicehall.features.reports.queries import Report
from dicehall.features.reports.reports import Reports
from dicehall.features.saved_games.saved_games import SavedGames, Stats
from dicehall.features.tournaments.shapes import Tournament
from dicehall.features.tournaments.tournaments import Tournaments
from dicehall_engine.errors import Refusal
from dicehall_engine.room import Mode

_GAMES_AT_ONCE = 25


class ExportedStats(Stats):
    """Statistics of one variant in one mode."""

    variant: str
    mode: Mode


class ExportedPlayer(Struct, tag_field="type", tag="player"):
    """The first line: all that is kept of the player besides their games."""

    id: str
    name: str | None
    bot: bool
    app: str | None
    external_id: str | None
    accepts_invitations: bool
    metadata: Metadata | None
    app_metadata: Metadata | None
    tokens: list[TokenInfo]
    ratings: list[Rating]
    stats: list[ExportedStats]
    room_ids: list[str]
    hidden_room_ids: list[str]
    invitation_room_ids: list[str]
    seek: Seek | None
    ranked: bool
    banned_until: datetime | None
    ban_reason: str | None
    blocks: list[Block]
    reports: list[Report]
    tournaments: list[Tournament]


class ExportedGame(GameRecord, tag_field="type", tag="game"):
    """One whole game."""


class ExportEnd(Struct, tag_field="type", tag="end"):
    """The last line. An export without it was cut short."""

    games: int


ExportLine = ExportedPlayer | ExportedGame | ExportEnd


class Exports:
    def __init__(
        self,
        core: Core,
        blocks: Blocks,
        history: History,
        invitations: Invitations,
        matchmaking: Matchmaking,
        ratings: Ratings,
        reports: Reports,
        saved_games: SavedGames,
        tournaments: Tournaments,
    ) -> None:
        self._core = core
        self._blocks = blocks
        self._reports = reports
        self._history = history
        self._invitations = invitations
        self._matchmaking = matchmaking
        self._ratings = ratings
        self._saved_games = saved_games
        self._tournaments = tournaments

    async def begin(
        self, player: str, asker: bytes, caller: str
    ) -> AsyncGenerator[ExportLine, None]:
        """Whatever can be refused is refused here, before the first line."""
        games, last = await self._history.whole_games(player, None, _GAMES_AT_ONCE)
        await self._core.limiter.spend_export(player)
        first = await self._core.scheduler.run(reads_of(caller), self._player_line(player, asker))
        return self._lines(player, asker, reads_of(caller), first, games, last)

    async def _lines(
        self,
        player: str,
        asker: bytes,
        claimant: str,
        first: ExportedPlayer,
        games: list[StoredGame],
        last: Place | None,
    ) -> AsyncGenerator[ExportLine, None]:
        core, count = self._core, 0
        yield first
        # It is too late for an error's status, so the missing last line must tell.
        with contextlib.suppress(Refusal):
            while not core.hub.draining:
                for game in games:
                    yield await core.scheduler.run(claimant, self._game_line(game))
                count += len(games)
                if last is None:
                    yield ExportEnd(count)
                    return
                await core.player_store.own_profile(player, asker)
                games, last = await self._history.whole_games(player, last, _GAMES_AT_ONCE)

    async def _player_line(self, player: str, asker: bytes) -> ExportedPlayer:
        profile = await self._core.player_store.own_profile(player, asker)
        stats = await self._saved_games.all_stats_of(player)
        return ExportedPlayer(
            id=player,
            name=profile.name,
            bot=profile.bot,
            app=profile.app,
            external_id=profile.external_id,
            accepts_invitations=profile.accepts_invitations,
            metadata=as_metadata(profile.metadata),
            app_metadata=as_metadata(profile.app_metadata),
            tokens=await tokens_of(self._core, player, asker),
            ratings=await self._ratings.of(player),
            stats=[
                ExportedStats(**asdict(own), variant=variant, mode=mode)
                for (variant, mode), own in stats.items()
            ],
            room_ids=[each.room_id for each in await self._saved_games.listed(player)],
            hidden_room_ids=await self._saved_games.hidden(player),
            invitation_room_ids=await self._invitations.room_ids(player),
            seek=await self._matchmaking.read(player),
            ranked=not profile.unranked_by,
            banned_until=profile.banned_until,
            ban_reason=profile.ban_reason,
            blocks=await as_shown(self._core, await self._blocks.of(player)),
            reports=[_as_told_to(player, each) for each in await self._reports.naming(player)],
            tournaments=await self._tournaments.all_of(player),
        )

    async def _game_line(self, game: StoredGame) -> ExportedGame:
        return ExportedGame(**asdict(await self._history.opened(game)))


def _as_told_to(player: str, report: Report) -> Report:
    """Another player's note or game would tell who had reported them."""
    if report.by_service or report.reporter_id == player:
        return report
    return replace(report, reporter_id=None, game_id=None, note=None)
