"""The lines of an export. Games are read a few at a time, so any size takes the same memory."""

import contextlib
from collections.abc import AsyncGenerator

from msgspec import Struct
from msgspec.structs import asdict

from dicehall.common.json_text import Metadata, as_metadata
from dicehall.core import Core
from dicehall.core.limits.scheduler import reads_of
from dicehall.core.players.identity import Player
from dicehall.features.accounts.tokens import TokenInfo, tokens_of
from dicehall.features.history.bodies import StoredGame, unpack
from dicehall.features.history.games import GameRecord
from dicehall.features.history.history import History
from dicehall.features.history.reading import Place
from dicehall.features.invitations.invitations import Invitations
from dicehall.features.matchmaking.matchmaking import Matchmaking
from dicehall.features.matchmaking.seeks import Seek
from dicehall.features.ratings.ratings import Rating, Ratings
from dicehall.features.saved_games.saved_games import SavedGames, Stats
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
        history: History,
        invitations: Invitations,
        matchmaking: Matchmaking,
        ratings: Ratings,
        saved_games: SavedGames,
    ) -> None:
        self._core = core
        self._history = history
        self._invitations = invitations
        self._matchmaking = matchmaking
        self._ratings = ratings
        self._saved_games = saved_games

    async def begin(self, player: Player, caller: str) -> AsyncGenerator[ExportLine, None]:
        """Whatever can be refused is refused here, before the first line."""
        games, last = await self._history.whole_games(player.id, None, _GAMES_AT_ONCE)
        await self._core.limiter.spend_export(player.id)
        first = await self._core.scheduler.run(reads_of(caller), self._player_line(player))
        return self._lines(player, reads_of(caller), first, games, last)

    async def _lines(
        self,
        player: Player,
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
                    yield await core.scheduler.run(claimant, _game_line(game))
                count += len(games)
                if last is None:
                    yield ExportEnd(count)
                    return
                await core.player_store.own_profile(player.id, player.token_hash)
                games, last = await self._history.whole_games(player.id, last, _GAMES_AT_ONCE)

    async def _player_line(self, player: Player) -> ExportedPlayer:
        profile = await self._core.player_store.own_profile(player.id, player.token_hash)
        stats = await self._saved_games.all_stats_of(player.id)
        return ExportedPlayer(
            id=player.id,
            name=profile.name,
            bot=profile.bot,
            app=profile.app,
            external_id=profile.external_id,
            accepts_invitations=profile.accepts_invitations,
            metadata=as_metadata(profile.metadata),
            app_metadata=as_metadata(profile.app_metadata),
            tokens=await tokens_of(self._core, player),
            ratings=await self._ratings.of(player.id),
            stats=[
                ExportedStats(**asdict(own), variant=variant, mode=mode)
                for (variant, mode), own in stats.items()
            ],
            room_ids=[each.room_id for each in await self._saved_games.listed(player.id)],
            hidden_room_ids=await self._saved_games.hidden(player.id),
            invitation_room_ids=await self._invitations.room_ids(player.id),
            seek=await self._matchmaking.read(player.id),
        )


async def _game_line(game: StoredGame) -> ExportedGame:
    return ExportedGame(**asdict(unpack(game)))
