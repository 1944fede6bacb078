"""Making, reading and ending a player's seek."""

import hashlib
import math
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from dicehall.common import clock, metrics
from dicehall.common.errors import OverQuota
from dicehall.core import Core
from dicehall.core.limits.quotas import Caller
from dicehall.core.players.store import Profile
from dicehall.core.rooms.idempotency import Attempt
from dicehall.core.rooms.memory_usage import kib_for
from dicehall.core.rooms.outbox import Entry, RoomChange
from dicehall.features.blocks.blocks import Blocks
from dicehall.features.invitations.invitations import Invitations
from dicehall_engine.events import Started
from dicehall_engine.variants import Variant

from .matches import Matches
from .seeks import WAITS_MS, Seek, StoredSeek, Terms, own_line
from .store import SeekStore, job_for

# A matched room's first round is paid for by its seeks, since it must not fail for want of quota.
_KIB_FOR_EACH_SEAT = 14


class Seeker(NamedTuple):
    player: str
    profile: Profile
    address: str | None
    """None on the service's own machine, where people try things out."""

    @property
    def origin(self) -> str:
        """All of an app's players may come through its server, so they count as themselves."""
        name = self.player if self.profile.app else self.address
        return hashlib.sha256(name.encode()).hexdigest()[:16] if name else ""


class Busy(Entry, frozen=True):
    """People who have begun a live round with someone, and cannot play a second at once."""

    people: tuple[str, ...]


class Matchmaking:
    def __init__(self, core: Core, blocks: Blocks, invitations: Invitations) -> None:
        self._core = core
        self._store = SeekStore(core.redis, core.jobs.agenda)
        self._matches = Matches(core, self._store, invitations)
        core.jobs.handle("seek", self._look_when_due)
        core.outbox.add_consumer(
            "seeks", on=[Started], shape=Busy, describe=_now_busy, consume=self._end_live_seeks
        )
        blocks.on_unblock.append(self._look_again)
        core.hooks.on_ban.append(self._end_if_banned)
        core.hooks.on_erasure.append(self._erase)

    async def place(
        self, seeker: Seeker, rules: Variant, terms: Terms, caller: Caller, attempt: Attempt | None
    ) -> Seek:
        now, wait_ms, player = clock.now_ms(), WAITS_MS[terms.pace], seeker.player
        seek = StoredSeek(
            player=player,
            kind="bots" if seeker.profile.bot else "people",
            terms=terms,
            owner=caller.alias,
            since_ms=now,
            wait_ms=wait_ms,
            until_ms=now + wait_ms,
            origin=seeker.origin if self._core.settings.rate_limit else "",
            own_line=own_line(rules, terms, seeker.profile.app),
        )
        if not (attempt and await self._store.has_answered(player, attempt)):
            await self._core.referee.admit(player)
            store = partial(self._place, seek, attempt)
            limiter, kib = self._core.limiter, terms.players * kib_for(rules, _KIB_FOR_EACH_SEAT)
            await limiter.for_room(caller, partial(limiter.for_memory, caller, kib, store))
        current = await self._read(player)
        return (current if current and _wish_of(current) == _wish_of(seek) else seek).shown

    async def read(self, player: str) -> Seek | None:
        """This also keeps a live seek waiting."""
        seek = await self._store.find(player) and await self._read(player)
        if seek and seek.room_id and seek.room_is_made:
            (listed,) = await self._core.rooms.listings([seek.room_id])
            return seek.shown if listed else None
        return seek.shown if seek else None

    async def failures_ms(self, player: str) -> list[int]:
        return await self._store.failures_ms(player)

    async def end(self, player: str) -> None:
        if room_id := await self._store.end(player):
            await self._matches.settle(room_id)

    async def _place(self, seek: StoredSeek, attempt: Attempt | None) -> StoredSeek | None:
        # A match that has just failed must count before the next seek is allowed.
        replaced = await self._store.find(seek.player)
        replaced_room_id = replaced.room_id if replaced else None
        joined = ""
        if replaced_room_id:
            await self._matches.settle(replaced_room_id)
            for room in await self._core.rooms.find_rooms([replaced_room_id]):
                joined = room.id if seek.player in room.people else ""
        is_new, banned_for_ms = await self._store.place(
            seek, attempt, joined, self._core.settings.rate_limit
        )
        if banned_for_ms:
            raise OverQuota(
                "too_many_failed_matches",
                "You have declined or missed three matches in an hour. Wait before you seek again.",
                math.ceil(banned_for_ms / 1000),
            )
        if replaced_room_id:
            await self._matches.settle(replaced_room_id)
        if not await self._core.player_store.profile(seek.player):
            await self._erase(seek.player)
        metrics.SEEKS.inc(is_new)
        return seek if is_new else None

    async def _read(self, player: str) -> StoredSeek | None:
        seek, due_ms = await self._look(player, renew=True)
        self._core.jobs.do_on_time(job_for("seek", player), due_ms)
        return seek

    async def _look(self, player: str, renew: bool) -> tuple[StoredSeek | None, int | None]:
        seek, due_ms = await self._store.look(player, renew)
        if seek is None or seek.room_id is None:
            return seek, due_ms
        await self._matches.settle(seek.room_id)
        return await self._store.look(player, renew)

    async def _look_when_due(self, subject: str) -> int | None:
        _, due_ms = await self._look(subject.partition("/")[2], renew=False)
        return due_ms

    async def _end_live_seeks(self, room_id: str, busy: Busy) -> None:
        for player in busy.people:
            if (seek := await self._store.find(player)) and seek.room_id != room_id:
                await self._store.end_if_live(player, room_id, busy.at_ms)

    async def _look_again(self, blocker: str, blocked: str) -> None:
        if await self._store.find(blocker):
            await self._look(blocker, renew=False)

    async def _end_if_banned(self, player: str) -> None:
        if (profile := await self._core.player_store.profile(player)) and profile.is_banned:
            await self.end(player)

    async def _erase(self, player: str) -> None:
        await self.end(player)
        await self._store.forget(player)


def _wish_of(seek: StoredSeek) -> tuple[Terms, str]:
    """Whichever defaults were spelt out."""
    return replace(seek.terms, options=None, turn_seconds=None), seek.own_line


def _now_busy(change: RoomChange) -> Busy | None:
    room = change.room
    people = {seat.person for seat in room.seats if seat.person and not seat.bot}
    is_busy = people and room.pace == "live" and len(room.people) > 1
    return Busy(room.version, change.at_ms, tuple(people)) if is_busy else None
