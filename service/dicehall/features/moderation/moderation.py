"""What the admin routes and commands do. Each method is given whose authority it is done by."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator
from datetime import datetime
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dicehall.common import clock
from dicehall.common.errors import Unauthenticated, Unavailable
from dicehall.common.ids import is_id
from dicehall.common.json_text import Metadata, as_metadata
from dicehall.core import Core
from dicehall.core.players.identity import player_not_found
from dicehall.core.players.sanctions import FOR_EVER_MS, Renaming, Unranking
from dicehall.core.players.store import NO_TOKEN, Profile
from dicehall.features.accounts.external_ids import ExternalIds
from dicehall.features.exports.exports import Exports
from dicehall.features.exports.shapes import ExportLine
from dicehall.features.history.games import Game
from dicehall.features.history.history import History
from dicehall.features.history.indexing import players_of
from dicehall.features.history.queries import HistoryQuery
from dicehall.features.notices.of_sanctions import tell_of_profile
from dicehall.features.ratings.ratings import Ratings
from dicehall.features.reports import queries as reports
from dicehall.features.reports.queries import Report
from dicehall.features.reports.statuses import ReportStatus
from dicehall_engine.errors import Malformed, Unknown

from .actions import Actions
from .bans import Bans
from .directory import Directory, folded
from .permissions import Authority


class GovernedPlayer(Struct):
    """A player, as their app and moderators see them. A ban for ever ends in the year 9999."""

    id: str
    name: str | None
    bot: bool
    app: str | None
    external_id: str | None
    ranked: bool
    banned_until: datetime | None
    ban_reason: str | None
    metadata: Metadata | None
    app_metadata: Metadata | None


class PlayerChange(NamedTuple):
    """None leaves a field as it is, and an empty text takes it away."""

    name: str | None = None
    metadata: str | None = None
    app_metadata: str | None = None
    ranked: bool | None = None


class Moderation:
    def __init__(
        self,
        core: Core,
        exports: Exports,
        external_ids: ExternalIds,
        history: History,
        ratings: Ratings,
    ) -> None:
        self._core = core
        self._exports = exports
        self._external_ids = external_ids
        self._history = history
        self._ratings = ratings
        self._directory = Directory(core)
        self._bans = Bans(core, external_ids, ratings)
        self.actions = Actions(core)
        core.hooks.on_unranking.append(ratings.relist)
        exports.actions_on = self.actions.on

    async def players(
        self, by: Authority, name: str | None, after: str | None, limit: int
    ) -> tuple[list[GovernedPlayer], str | None]:
        found = await self._directory.find(by.only_app, name, after, limit + 1)
        return await self._shown(by, found[:limit]), found[limit - 1] if found[limit:] else None

    async def players_known_as(
        self, by: Authority, external_id: str, name: str | None
    ) -> list[GovernedPlayer]:
        apps = [by.only_app] if by.only_app else self._core.settings.apps
        found = [await self._external_ids.player_of(app, external_id) for app in apps]
        shown = await self._shown(by, sorted(filter(None, found)))
        return [each for each in shown if folded(name or "") in folded(each.name or "")]

    async def player(self, by: Authority, player: str) -> GovernedPlayer:
        return _as_governed(player, await self._profile(by, player))

    async def change(self, by: Authority, player: str, change: PlayerChange) -> GovernedPlayer:
        profile = await self._profile(by, player)
        if change.app_metadata is not None:
            by.require_to_set_app_metadata(profile)
        texts = {
            "name": change.name,
            "metadata": change.metadata,
            "app_metadata": change.app_metadata,
        }
        if change.ranked or (change.ranked is False and profile.unranked_by != "moderator"):
            by.require_to_overrule(profile.unranked_by)
            texts["unranked_by"] = "" if change.ranked else by.level
        await tell_of_profile(self._core, player, profile)
        async with contextlib.AsyncExitStack() as following:
            decided, now = Profile(), clock.now_ms()
            if change.name is not None:
                name = change.name or None
                renaming = Renaming(name, now, by.level if name != profile.name else None)
                texts["renaming"] = msgspec.json.encode(renaming).decode()
                decided = replace(decided, renaming=renaming)
                await following.enter_async_context(self._core.renaming.of_a_change_to(player))
            if change.ranked is False and not profile.unranked_by:
                texts["unranking"] = msgspec.json.encode(Unranking(by.level, now)).decode()
                await following.enter_async_context(self._core.unranking.of_a_change_to(player))
            if is_changed := await self._swap(player, profile, texts):
                # A racing change may have replaced this name by the time that it is followed up.
                with contextlib.suppress(Unavailable):
                    await tell_of_profile(self._core, player, decided)
        if not is_changed:
            return await self.change(by, player, change)
        await self._core.players.note_change(player)
        await self._ratings.relist(player)
        fields = [name for name, value in change._asdict().items() if isinstance(value, str)]
        fields += [] if change.ranked is None else ["ranked" if change.ranked else "unranked"]
        await self.actions.record(by, "change", profile.app, player, ", ".join(fields))
        return await self.player(by, player)

    async def erase(self, by: Authority, player: str) -> None:
        profile = await self._core.player_store.profile(player)
        if profile is None and by.is_moderator and await self._history.has_games(player):
            # They have expired from Redis, and their games have not.
            await self._core.erasure.erase_in_database(player)
        else:
            by.require_to_govern(profile)
            with contextlib.suppress(Unauthenticated):
                await self._core.erasure.erase(player, NO_TOKEN)
        await self.actions.record(by, "erase", profile.app if profile else None)

    async def ban(
        self, by: Authority, player: str, reason: str, until_ms: int | None
    ) -> GovernedPlayer:
        profile = await self._profile(by, player)
        if until_ms is not None and until_ms <= clock.now_ms():
            raise Malformed("invalid_request", "`until` has passed. Leave it out to ban for ever.")
        await self._bans.set(by, player, reason, min(until_ms or FOR_EVER_MS, FOR_EVER_MS))
        await self.actions.record(by, "ban", profile.app, player, reason)
        return await self.player(by, player)

    async def lift_ban(self, by: Authority, player: str) -> None:
        profile = await self._profile(by, player)
        if profile.is_banned:
            await self._bans.set(by, player, "", until_ms=0)
            await self.actions.record(by, "lift_ban", profile.app, player)

    async def lift_ban_of_user(self, by: Authority, app: str, external_id: str) -> None:
        """For the operator, since no route can name a player who has been erased."""
        player = await self._external_ids.player_of(app, external_id)
        if player and await self._core.player_store.profile(player):
            await self.lift_ban(by, player)
        elif await self._bans.lift_from_external_id(app, external_id):
            await self.actions.record(by, "lift_ban", app)
        else:
            raise player_not_found()

    async def export(self, by: Authority, player: str) -> AsyncGenerator[ExportLine, None]:
        profile = await self._profile(by, player)
        lines = await self._exports.begin(player, NO_TOKEN, f"admin {by.key}")
        await self.actions.record(by, "export", profile.app, player)
        return lines

    async def end_tokens(self, by: Authority) -> int:
        """Gives of how many players. It looks at all, as the directory may be behind or away."""
        app, store, count = by.require_to_end_tokens(), self._core.player_store, 0

        async def end_own(players: list[str]) -> None:
            nonlocal count
            own = [id for id, each in (await store.existing(players)).items() if each.app == app]
            await asyncio.gather(*map(store.end_tokens, own))
            self._core.players.forget(*own)
            count += len(own)

        await self._core.scans.players_now(end_own)
        await self.actions.record(by, "end_tokens", app)
        return count

    async def games(
        self, by: Authority, player: str | None, asked: HistoryQuery
    ) -> tuple[list[Game], str | None]:
        if player:
            await self._profile(by, player)
            return await self._history.games(
                asked, await asked.as_filter(player, self._core.variants)
            )
        wanted = await asked.as_filter(players_of(by.only_app), self._core.variants)
        if asked.opponent:
            wanted = wanted.against_the_group()
        return await self._history.games(asked, wanted)

    async def reports(
        self, by: Authority, status: ReportStatus | None, before: int | None, limit: int
    ) -> tuple[list[Report], int | None]:
        database = self._core.require_database()
        return await database.read(reports.page, by.only_app, status, before, limit)

    async def change_report(self, by: Authority, report_id: str, status: ReportStatus) -> Report:
        database, report = self._core.require_database(), None
        if is_id(report_id):
            report = await database.write(reports.set_status, by.only_app, report_id, status)
        if report is None:
            raise Unknown("report_not_found", "There is no such report. Check the id.")
        profile = await self._core.player_store.profile(report.player_id or "")
        app = profile.app if profile else by.only_app
        await self.actions.record(
            by, "change_report", app, report.player_id, f"{report.id} {status}"
        )
        return report

    async def _profile(self, by: Authority, player: str) -> Profile:
        return by.require_to_govern(await self._core.player_store.profile(player))

    async def _swap(self, player: str, profile: Profile, texts: dict[str, str | None]) -> bool:
        """False if someone else has ranked or unranked them meanwhile."""
        unchanged = "unranked_by", profile.unranked_by or ""
        try:
            return await self._core.player_store.swap(player, NO_TOKEN, unchanged, **texts)
        except Unauthenticated:
            raise player_not_found() from None

    async def _shown(self, by: Authority, players: list[str]) -> list[GovernedPlayer]:
        found = await self._core.player_store.existing(players)
        return [_as_governed(id, each) for id, each in found.items() if by.may_govern(each)]


def _as_governed(player: str, profile: Profile) -> GovernedPlayer:
    return GovernedPlayer(
        id=player,
        name=profile.name,
        bot=profile.bot,
        app=profile.app,
        external_id=profile.external_id,
        ranked=not profile.unranked_by,
        banned_until=profile.banned_until,
        ban_reason=profile.ban_reason,
        metadata=as_metadata(profile.metadata),
        app_metadata=as_metadata(profile.app_metadata),
    )
