"""Banning a player. Once the ban is in their hash, all that follows is done whichever node dies."""

import contextlib

import msgspec

from dicehall.common import clock
from dicehall.common.background import every
from dicehall.common.errors import Unauthenticated
from dicehall.core import Core
from dicehall.core.jobs.queues import Job
from dicehall.core.players.sanctions import FOR_EVER_MS, Ban
from dicehall.core.players.store import NO_TOKEN
from dicehall.features.accounts.external_ids import ExternalIds, digest_of
from dicehall.features.notices.of_sanctions import tell_of_profile
from dicehall.features.ratings.ratings import Ratings
from dicehall_engine.errors import Illegal

from .permissions import Authority


class Bans:
    def __init__(self, core: Core, external_ids: ExternalIds, ratings: Ratings) -> None:
        self._core = core
        self._external_ids = external_ids
        self._ratings = ratings
        core.hooks.on_ban += [self._bar_external_id, self._see_to_leaderboards]
        core.jobs.handle("ban-end", self._at_its_end)
        core.hooks.on_erasure.append(lambda player: core.jobs.cancel(Job("ban-end", player)))
        if notes := core.notes:
            core.hooks.on_ban.append(self._note)
            core.hooks.routines.append(lambda: every(3600, self._forget_old_reasons))
            core.hooks.on_erasure_in_database.append(lambda player: notes.forget("ban", player))
            core.hooks.note_appliers |= {"ban": self._apply_again, "external-ban": self._bar_again}

    async def set(self, by: Authority, player: str, reason: str, until_ms: int) -> None:
        """An `until_ms` of 0 lifts a ban."""
        async with self._core.banning.of_a_change_to(player):
            while True:
                profile = by.require_to_govern(await self._core.player_store.profile(player))
                before = profile.ban
                if not (until_ms or profile.is_banned):
                    return
                by.require_to_overrule(before.level if before and before.holds else None)
                if before and before.holds and 0 < until_ms < before.until_ms:
                    raise Illegal(
                        "longer_ban_running",
                        f"They are already banned {before.span}. To shorten that, lift it first.",
                    )
                if before and before == Ban(reason, until_ms, by.level, before.at_ms):
                    # A repeat, as after a lost answer, is no second ban.
                    return
                await tell_of_profile(self._core, player, profile)
                at_ms = max(clock.now_ms(), before.at_ms + 1 if before else 0)
                if await self._swap(player, before, Ban(reason, until_ms, by.level, at_ms)):
                    return

    async def lift_from_external_id(self, app: str, external_id: str) -> bool:
        """For a user who was erased while banned. False if it has none."""
        digest, now = digest_of(app, external_id), clock.now_ms()
        before = await self._external_ids.ban_of(digest)
        if not (before and before.holds):
            return False
        lifted = Ban("", now, "moderator", now)
        await self._external_ids.bar(digest, lifted)
        if self._core.notes:
            await self._core.notes.note("external-ban", digest, _encoded(lifted))
        return True

    async def _swap(self, player: str, before: Ban | None, after: Ban) -> bool:
        with contextlib.suppress(Unauthenticated):
            was = "ban", _encoded(before) if before else ""
            if await self._core.player_store.swap(player, NO_TOKEN, was, ban=_encoded(after)):
                self._core.players.forget(player)
                return True
        return False

    async def _see_to_leaderboards(self, player: str) -> None:
        if due_ms := await self._at_its_end(player):
            await self._core.jobs.schedule(Job("ban-end", player), due_ms)

    async def _at_its_end(self, player: str) -> int | None:
        profile = await self._core.player_store.profile(player)
        # Asked first, so that a ban which runs out during these steps has them taken again.
        ban = profile.ban if profile and profile.is_banned else None
        await self._ratings.relist(player)
        if profile:
            await tell_of_profile(self._core, player, profile)
        return ban.until_ms if ban and ban.until_ms < FOR_EVER_MS else None

    async def _bar_external_id(self, player: str) -> None:
        if found := await self._external_ids.ban_on(player):
            await self._external_ids.bar(*found)

    async def _note(self, player: str) -> None:
        notes, profile = self._core.notes, await self._core.player_store.profile(player)
        assert notes
        if profile and profile.ban:
            # A Redis that has just been restored may have an earlier one than is noted.
            noted = await notes.value_of("ban", player)
            if noted and msgspec.json.decode(noted, type=Ban).at_ms > profile.ban.at_ms:
                return
            await notes.note("ban", player, _encoded(profile.ban))
        if found := await self._external_ids.ban_on(player):
            await notes.note("external-ban", found[0], _encoded(found[1]))

    async def _apply_again(self, player: str, noted: str) -> None:
        ban = msgspec.json.decode(noted, type=Ban)
        while profile := await self._core.player_store.profile(player):
            if profile.ban and profile.ban.at_ms >= ban.at_ms:
                return
            async with self._core.banning.of_a_change_to(player):
                await self._swap(player, profile.ban, ban)

    async def _forget_old_reasons(self) -> None:
        """The ban of an external id outlasts an erasure, but its reason only while it holds."""
        notes = self._core.notes
        assert notes
        for digest, noted in (await notes.all_of("external-ban")).items():
            ban = msgspec.json.decode(noted, type=Ban)
            if ban.reason and not ban.holds:
                # As the later one, it takes the place of Redis's copy too.
                bare = Ban("", ban.until_ms, ban.level, ban.at_ms + 1)
                await notes.note("external-ban", digest, _encoded(bare))

    async def _bar_again(self, digest: str, noted: str) -> None:
        await self._external_ids.bar(digest, msgspec.json.decode(noted, type=Ban))


def _encoded(ban: Ban) -> str:
    return msgspec.json.encode(ban).decode()
