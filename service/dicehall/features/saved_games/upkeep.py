"""Keeping a player's lists true: filing changes, tidying, and erasing them from every room."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from dicehall.common.background import each_to_its_end
from dicehall.common.batches import batches
from dicehall.common.errors import OverQuota
from dicehall.core import Core
from dicehall.core.jobs.queues import Job
from dicehall.core.rooms.store import Listed
from dicehall_engine.commands import Eject
from dicehall_engine.room import Room

from .store import SavedGameStore
from .tallies import NEWSWORTHY, SavedGameEntry, entry_for

CONSUMER = "outbox"
LISTED_AT_ONCE = 50
_OVER = ("finished", "closed")


class Upkeep:
    def __init__(self, core: Core, store: SavedGameStore) -> None:
        self._core = core
        self._store = store
        core.outbox.add_consumer(
            CONSUMER, on=NEWSWORTHY, shape=SavedGameEntry, describe=entry_for, consume=self._file
        )
        core.jobs.handle("tidy", lambda player: core.scheduler.run("tidying", self._tidy(player)))
        core.hooks.before_playing.append(self._require_room_for_a_round)
        core.hooks.on_conversion.append(self._note_everyone_named)
        core.hooks.on_early_end.append(self._forget_room)
        core.hooks.on_renewal.append(self._store.renew)
        core.hooks.on_ban.append(self._eject)
        core.hooks.on_renaming.append(self._rename)
        core.hooks.on_adoption.append(self._note_app)
        core.hooks.on_erasure.append(self._erase)

    async def still_there(self, player: str, room_ids: list[str]) -> list[Listed]:
        listings = await self._core.rooms.listings(room_ids)
        if expired := [id for id, each in zip(room_ids, listings, strict=True) if not each]:
            await self._store.forget_rooms(player, expired)
        return list(filter(None, listings))

    async def _file(self, room_id: str, entry: SavedGameEntry) -> None:
        for player in entry.tallies:
            filed = await self._store.file(player, room_id, entry)
            if filed is None:
                # They were erased before their own records knew of this change.
                await self._core.scheduler.run(
                    "erasing", self._core.amendments.erase(room_id, player)
                )
            elif (
                filed.listed > self._core.settings.rooms_listed or filed.look_again_ms < entry.at_ms
            ):
                # One job for a burst of rooms. If it is lost, the player's next entry asks again.
                self._core.jobs.do_on_time(Job("tidy", player), 0)

    async def _tidy(self, player: str) -> None:
        await self._forget_expired(player)
        await self._unlist_surplus(player)

    async def _forget_expired(self, player: str) -> None:
        while some := await self._store.due_for_a_look(player, LISTED_AT_ONCE):
            alive = [each.room_id for each in await self.still_there(player, some)]
            for room in await self._core.rooms.find_rooms(alive):
                if not await self._store.note(player, room):
                    return

    async def _unlist_surplus(self, player: str) -> None:
        """The oldest go first, but a lobby only if none is over, and a running round never."""
        most, running = self._core.settings.rooms_listed, set(await self._store.running(player))
        oldest_first = [each for each in await self._store.listed(player) if each not in running]
        if len(oldest_first) <= most:
            return
        lobbies = []
        for some in batches(oldest_first, LISTED_AT_ONCE):
            listings = await self.still_there(player, some)
            lobbies += [each.room_id for each in listings if each.listing.status == "lobby"]
            over = [each.room_id for each in listings if each.listing.status in _OVER]
            if await self._store.unlist(player, over, most):
                return
        for some in batches(lobbies, LISTED_AT_ONCE):
            if await self._store.unlist(player, some, most):
                return

    async def _require_room_for_a_round(self, player: str) -> None:
        settings = self._core.settings
        if (
            settings.rate_limit
            and await self._store.count_running(player) >= settings.running_rounds
        ):
            # Some may have expired unplayed.
            self._core.jobs.do_on_time(Job("tidy", player), 0)
            raise OverQuota(
                "too_many_rounds",
                f"You have {settings.running_rounds} rounds running. Finish or resign one first.",
                60,
            )

    async def _note_everyone_named(self, room: Room) -> None:
        for player in await self._core.replays.everyone_named_in(room):
            if not await self._store.note(player, room):
                await self._core.amendments.erase(room.id, player)

    async def _forget_room(self, room: Room, named: set[str]) -> None:
        for player in named:
            await self._store.forget_rooms(player, [room.id])

    async def _eject(self, player: str) -> None:
        if (profile := await self._core.player_store.profile(player)) and profile.is_banned:
            submit = self._core.referee.submit_if_possible
            await self._in_each_room(player, lambda room_id: submit(room_id, Eject(player)))

    async def _rename(self, player: str) -> None:
        if (profile := await self._core.player_store.profile(player)) and profile.renaming:
            rename, name = self._core.amendments.rename, profile.renaming.name
            await self._in_each_room(player, lambda room_id: rename(room_id, player, name))

    async def _note_app(self, player: str) -> None:
        if (profile := await self._core.player_store.profile(player)) and (app := profile.app):
            note = self._core.amendments.note_app
            await self._in_each_room(player, lambda room_id: note(room_id, player, app))

    async def _in_each_room(
        self, player: str, act: Callable[[str], Coroutine[Any, Any, None]]
    ) -> None:
        """Running ones first, since other people are waiting in those."""
        room_ids = [*await self._store.running(player), *await self._store.named_in(player)]
        run, claimant = self._core.scheduler.run, f"amending {player}"
        for some in batches(list(dict.fromkeys(room_ids)), LISTED_AT_ONCE):
            await each_to_its_end(*(run(claimant, act(each)) for each in some))

    async def _erase(self, player: str) -> None:
        """Seats come first, since other people are waiting for those."""
        eraser, run = self._core.amendments, partial(self._core.scheduler.run, f"erasing {player}")
        seated_in = [
            *await self._store.running(player),
            *reversed(await self._store.listed(player)),
        ]
        for some in batches(list(dict.fromkeys(seated_in)), LISTED_AT_ONCE):
            # A room that cannot be reached now is met again below.
            await asyncio.gather(
                *(run(eraser.unseat(each, player)) for each in some), return_exceptions=True
            )

        async def erase_from(room_ids: list[str]) -> None:
            await each_to_its_end(*(run(eraser.erase(each, player)) for each in room_ids))
            await self._store.forget_rooms(player, room_ids)

        room_ids = await self._store.named_in(player)
        await each_to_its_end(*map(erase_from, batches(room_ids, LISTED_AT_ONCE)))
