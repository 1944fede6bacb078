"""Sending invitations, and keeping each player's list of them in step with the rooms."""

import contextlib
import sys
from functools import partial
from itertools import permutations

from dicehall.common import clock
from dicehall.common.errors import BlockedByCaller, MaybeStored, OverQuota, Unavailable
from dicehall.core import Core
from dicehall.core.limits.quotas import Caller
from dicehall.core.rooms.formats import Cursor, RoomRecord
from dicehall.core.rooms.outbox import Entry, RoomChange
from dicehall.core.rooms.referee import RoomAnswer, Storing
from dicehall.features.blocks.blocks import Blocks
from dicehall_engine import events
from dicehall_engine.commands import Decline, Leave
from dicehall_engine.errors import Forbidden, Refusal, Unknown
from dicehall_engine.room import Room

from .store import InvitationStore

MOST_HELD = 100

# A place is held before its room is stored, so a new one is not taken for a stale one.
_TIME_TO_STORE_MS = clock.MINUTE_MS


class InvitationEntry(Entry, frozen=True):
    sent: tuple[str, ...]
    ended: tuple[str, ...]
    is_match: bool


def invited_to(room: Room) -> set[str]:
    return set() if room.status == "closed" else room.invitees


def _parties_to_invitations(room: Room) -> set[str]:
    """In a match, everyone has in effect invited everyone else. In a tournament, nobody has."""
    invited = set() if room.tournament else invited_to(room)
    return invited and invited | (room.people if room.matched else {room.host_player_id})


class Invitations:
    def __init__(self, core: Core, blocks: Blocks) -> None:
        self._core = core
        self._blocks = blocks
        self._store = InvitationStore(core.redis)
        core.outbox.add_consumer(
            "invitations",
            on=[events.Created, events.Joined, events.Declined, events.Closed],
            shape=InvitationEntry,
            describe=_entry_for,
            consume=self._file,
        )
        blocks.on_block.append(self._end_those_between)
        core.hooks.on_erasure.append(self._erase)

    async def send(self, room: Room, caller: Caller, store: Storing) -> RoomAnswer | None:
        """Store a new room if every one of its invitees may be invited."""
        store = partial(self._store_with_places, room, store)
        for player in sorted(room.invitees):
            profile = await self._core.player_store.profile(player)
            if profile is None:
                raise Unknown(
                    "player_not_found",
                    f"There is no player {player}. They have been erased, or the id is wrong.",
                )
            if await self._blocks.has(room.host_player_id, player):
                raise BlockedByCaller(
                    "not_accepting_invitations",
                    f"You have blocked player {player}. Unblock them to invite them.",
                )
            if await self._blocks.has(player, room.host_player_id) or not profile.can_be_invited:
                raise Forbidden(
                    "not_accepting_invitations", f"Player {player} has turned invitations off."
                )
            if not profile.bot:
                store = partial(self._core.limiter.for_invitation, caller, player, store)
        return await store()

    async def announce(self, room_id: str, player: str, is_match: bool) -> None:
        if not await self._store.announce(player, room_id, is_match):
            await self._core.amendments.erase(room_id, player)

    async def room_ids(self, player: str) -> list[str]:
        """The latest first. A few may no longer hold a seat for the player."""
        return [room_id for _, room_id in await self._store.places(player)]

    async def page(
        self, player: str, before: Cursor | None, limit: int
    ) -> tuple[list[RoomRecord], Cursor | None]:
        """Rooms that hold a seat for the player, and the page's last place if more follow."""
        places = [each for each in await self._store.places(player) if not before or each < before]
        found = await self._core.rooms.find_records([room_id for _, room_id in places[:limit]])
        rooms = [each for each in found if player in invited_to(each.room)]
        await self._unlist_stale(player, places[:limit], {each.room.id for each in rooms})
        return rooms, places[limit - 1] if len(places) > limit else None

    async def _store_with_places(self, room: Room, store: Storing) -> RoomAnswer | None:
        try:
            for player in room.invitees:
                await self._hold_place(player, room.id)
            return await store()
        except Refusal as refusal:
            with contextlib.suppress(Unavailable):
                if room.invitees and not isinstance(refusal, MaybeStored):
                    await self._give_places_back(room)
            raise

    async def _hold_place(self, player: str, room_id: str) -> None:
        most = MOST_HELD if self._core.settings.rate_limit else sys.maxsize
        if await self._store.hold_place(player, room_id, most):
            return
        await self._core.scheduler.run("invitations", self._unlist_expired(player))
        if not await self._store.hold_place(player, room_id, MOST_HELD):
            raise OverQuota(
                "too_many_invitations", f"Player {player} has {MOST_HELD} invitations waiting.", 60
            )

    async def _give_places_back(self, room: Room) -> None:
        # A repeat of the request may have made the room meanwhile.
        if not await self._core.rooms.find(room.id):
            for player in room.invitees:
                await self._store.unlist(player, room.id)

    async def _unlist_expired(self, player: str) -> None:
        places = await self._store.places(player)
        listings = await self._core.rooms.listings([room_id for _, room_id in places])
        waiting = {each.room_id for each in listings if each and each.listing.status == "lobby"}
        await self._unlist_stale(player, places, waiting)

    async def _unlist_stale(self, player: str, places: list[Cursor], true_ids: set[str]) -> None:
        settled_ms = clock.now_ms() - _TIME_TO_STORE_MS
        stale = (id for at_ms, id in places if at_ms < settled_ms and id not in true_ids)
        await self._store.unlist(player, *stale)

    async def _file(self, room_id: str, entry: InvitationEntry) -> None:
        for player in entry.sent:
            await self.announce(room_id, player, entry.is_match)
        if entry.sent:
            # A block may have come while the room was being made.
            await self._end_any_blocked(room_id)
        for player in entry.ended:
            await self._store.unlist(player, room_id)

    async def _end_those_between(self, blocker: str, blocked: str) -> None:
        room_ids = [*await self.room_ids(blocker), *await self.room_ids(blocked)]
        for room in await self._core.rooms.find_rooms(list(dict.fromkeys(room_ids))):
            await self._end_if_between(room, blocker, blocked)

    async def _end_any_blocked(self, room_id: str) -> None:
        for room in await self._core.rooms.find_rooms([room_id]):
            for blocker, blocked in permutations(_parties_to_invitations(room), 2):
                if await self._blocks.has(blocker, blocked):
                    await self._end_if_between(room, blocker, blocked)

    async def _end_if_between(self, room: Room, blocker: str, blocked: str) -> None:
        """As the blocker might have ended it by hand, so that it tells the other nothing."""
        both, submit = {blocker, blocked}, self._core.referee.submit_if_possible
        if not (
            both <= _parties_to_invitations(room) and (room.matched or room.host_player_id in both)
        ):
            return
        if blocker in room.invitees and (room.matched or blocker != room.host_player_id):
            await submit(room.id, Decline(blocker))
        else:
            for seat in room.seats_of(blocker) if room.matched else room.open_seats_for(blocked):
                await submit(room.id, Leave(blocker, seat))

    async def _erase(self, player: str) -> None:
        for room_id in await self.room_ids(player):
            await self._core.amendments.erase(room_id, player)
            await self._store.unlist(player, room_id)


def _entry_for(change: RoomChange) -> InvitationEntry | None:
    room = change.room
    before = set() if isinstance(change.events[0], events.Created) else invited_to(change.before)
    after = invited_to(room)
    if before == after:
        return None
    sent, ended = tuple(after - before), tuple(before - after)
    return InvitationEntry(room.version, change.at_ms, sent, ended, room.is_arranged)
