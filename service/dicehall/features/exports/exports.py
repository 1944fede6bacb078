"""Making an export. Games are read a few at a time, so any size takes the same memory."""

import contextlib
from collections.abc import AsyncGenerator, Awaitable, Callable

from msgspec.structs import asdict, replace
from sqlalchemy import Connection, select

from dicehall.common import clock
from dicehall.common.json_text import as_metadata
from dicehall.core import Core
from dicehall.core.limits.scheduler import reads_of
from dicehall.core.players.sanctions import Ban
from dicehall.features.accounts.tokens import tokens_of
from dicehall.features.blocks.blocks import Blocks
from dicehall.features.blocks.routes import as_shown
from dicehall.features.history import tables
from dicehall.features.history.bodies import StoredGame
from dicehall.features.history.history import History
from dicehall.features.history.reading import SortKey
from dicehall.features.invitations.invitations import Invitations
from dicehall.features.matchmaking.matchmaking import Matchmaking
from dicehall.features.ratings.ratings import Ratings
from dicehall.features.reports.queries import Report
from dicehall.features.reports.reports import Reports
from dicehall.features.saved_games.saved_games import SavedGames
from dicehall.features.tournaments.tournaments import Tournaments
from dicehall_engine.errors import Refusal

from .shapes import (
    ExportedAction,
    ExportedBan,
    ExportedEvidence,
    ExportedGame,
    ExportedMention,
    ExportedPlayer,
    ExportedRenaming,
    ExportedSkill,
    ExportedStats,
    ExportEnd,
    ExportLine,
)

_GAMES_AT_ONCE = 25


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
        self.actions_on: Callable[[str], Awaitable[list[ExportedAction]]]
        """Set by moderation, which keeps them and stands on this feature."""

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
        last: SortKey | None,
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
        listed = [each.room_id for each in await self._saved_games.listed(player)]
        hidden, named = await self._saved_games.hidden(player), profile.renaming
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
            room_ids=listed,
            hidden_room_ids=hidden,
            invitation_room_ids=await self._invitations.room_ids(player),
            seek=await self._matchmaking.read(player),
            ranked=not profile.unranked_by,
            banned_until=profile.banned_until,
            ban_reason=profile.ban_reason,
            blocks=await as_shown(self._core, await self._blocks.of(player)),
            reports=[_as_told_to(player, each) for each in await self._reports.naming(player)],
            tournaments=await self._tournaments.all_of(player),
            tournament_entries=await self._tournaments.entries_of(player),
            skills=[
                ExportedSkill(variant, skill.mu, skill.sigma)
                for variant, skill in (await self._ratings.skills_of(player)).items()
            ],
            other_room_ids=sorted({*await self._saved_games.named_in(player)} - {*listed, *hidden}),
            failed_matches=list(map(clock.from_ms, await self._matchmaking.failures_ms(player))),
            unranked_by=profile.unranked_by,
            last_unranked_at=clock.from_ms(profile.unranking.at_ms) if profile.unranking else None,
            latest_ban=_unless_lifted(profile.ban),
            renaming=ExportedRenaming(named.name, clock.from_ms(named.at_ms)) if named else None,
            actions=await self.actions_on(player),
            evidence=[
                ExportedEvidence(each.game_id, each.loss, each.was_handed)
                for each in await self._reports.evidence_of(player)
            ],
            mentions=await self._core.require_database().read(_mentions_without_a_seat, player),
            notices=(await self._core.notices.of(player)).notices[::-1],
        )

    async def _game_line(self, game: StoredGame) -> ExportedGame:
        return ExportedGame(**asdict(await self._history.opened(game)))


def _unless_lifted(ban: Ban | None) -> ExportedBan | None:
    """Lifting a ban leaves nothing of it but the actions."""
    if not (ban and ban.until_ms):
        return None
    return ExportedBan(ban.reason, ban.level, clock.from_ms(ban.at_ms), clock.from_ms(ban.until_ms))


def _mentions_without_a_seat(connection: Connection, player: str) -> list[ExportedMention]:
    """The others are in the games that follow."""
    games, mentions, seats = tables.games.c, tables.mentions.c, tables.seats.c
    is_seated = select(seats.seat).where(seats.game == mentions.game, seats.player_id == player)
    query = select(games.id, mentions.field, mentions.text).where(
        games.number == mentions.game, mentions.player_id == player, ~is_seated.exists()
    )
    return [ExportedMention(*row) for row in connection.execute(query.order_by(mentions.game))]


def _as_told_to(player: str, report: Report) -> Report:
    """Another player's note or game would tell who had reported them."""
    if report.by_service or report.reporter_id == player:
        return report
    return replace(report, reporter_id=None, game_id=None, note=None)
