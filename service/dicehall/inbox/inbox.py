"""One reader's inbox.

It follows its rooms' own channels, so a move that no inbox follows costs nothing more. Two channels
of the player's tell it of new rooms and of their seek. It keeps only the latest news of each room,
so a slow reader holds no more than one view of each.
"""

import asyncio
import random
from typing import NamedTuple

import msgspec

from dicehall.common import clock
from dicehall.common.errors import Unavailable
from dicehall.core import Core
from dicehall.invitations.invitations import Invitations
from dicehall.limits.quotas import Caller
from dicehall.limits.share import reads_of
from dicehall.matchmaking.matchmaking import Matchmaking
from dicehall.matchmaking.seeks import Seek
from dicehall.matchmaking.store import seek_key
from dicehall.players.store import player_key
from dicehall.players.tokens import Credential, token_id
from dicehall.profiles.profiles import Profiles
from dicehall.rooms import keys
from dicehall.rooms.publications import PRESENCE_CHANGED, Publication
from dicehall.rooms.view import encode_view
from dicehall.streams import frames
from dicehall.streams.hub import Watch
from dicehall.streams.reader import Reader, Write

from .sightings import Sighting, sight

_TICK_SECONDS = 10
_TICKS_BETWEEN_TOKEN_CHECKS = 3
_RETRY_SECONDS = 0.5
_FOLLOWED_AT_ONCE = 10
_MOST_NEW_ROOMS = 1000


class Inboxes(NamedTuple):
    """What every inbox reads from."""

    core: Core
    profiles: Profiles
    invitations: Invitations
    matchmaking: Matchmaking

    async def open(self, player: str, token_hash: bytes, caller: Caller) -> Watch:
        inbox = Inbox(self, player, token_hash, caller.name)
        holder = Credential(player, token_id(token_hash))
        return await self.core.hub.open(inbox, caller, holder, inbox.follow, inbox.unfollow)


class Inbox(Reader):
    def __init__(self, sources: Inboxes, player: str, token_hash: bytes, caller: str) -> None:
        super().__init__()
        self._sources = sources
        self._core = sources.core
        self._player = player
        self._token_hash = token_hash
        self._caller = caller
        self._rooms: dict[str, Sighting | None] = {}
        """Every room that is followed, as it was last seen."""
        self._news: dict[str, bytes | None] = {}
        """The latest view of each room that has changed; None for a room that is not followed."""
        self._rooms_at_start = 0
        self._seek: Seek | None = None
        self._seek_is_stale = False
        self._is_stale = True
        self._ticks = 0
        self._is_tick_due = False
        self._ticker: asyncio.TimerHandle | None = None

    async def follow(self) -> None:
        for key in (player_key(self._player), seek_key(self._player)):
            await self._core.subscriptions.subscribe(key, self)

    def unfollow(self) -> None:
        if self._ticker:
            self._ticker.cancel()
        for key in (player_key(self._player), seek_key(self._player)):
            self._core.subscriptions.unsubscribe(key, self)
        for room_id in list(self._rooms):
            self._unfollow_room(room_id)

    def on_message(self, message: bytes) -> None:
        if message == b"seek":
            self._seek_is_stale = True
        elif message.startswith(b"room "):
            self._news.setdefault(message.removeprefix(b"room ").decode(), None)
        elif message != PRESENCE_CHANGED:
            view = Publication.decode(message).view
            self._news[sight(view, self._player).room_id] = view
        if len(self._news) + len(self._rooms) > 2 * self._rooms_at_start + _MOST_NEW_ROOMS:
            self._news.clear()
            self._is_stale = True
        self._wake_up()

    def on_lost(self) -> None:
        self._is_stale = True
        self._wake_up()

    async def _serve(self, write: Write) -> None:
        self._tick_in(random.uniform(0, _TICK_SECONDS))
        while True:
            try:
                if self._is_tick_due:
                    await self._check_up(write)
                elif self._is_stale:
                    await write(await self._core.share.run(reads_of(self._caller), self._whole()))
                elif self._seek_is_stale:
                    await self._send_seek(write)
                elif self._news:
                    await self._send_room(next(iter(self._news)), write)
                else:
                    await self._sleep()
            except Unavailable as outage:
                if outage.code == "node_outdated":
                    return
                self._is_stale = True
                await write(frames.HEARTBEAT)
                await asyncio.sleep(_RETRY_SECONDS)

    async def _whole(self) -> bytes:
        """Each channel is followed before its subject is read, so that nothing falls between."""
        sources, player = self._sources, self._player
        self._is_stale = self._seek_is_stale = False
        self._news.clear()
        await self.follow()
        # Invitations first, since a room moves from that list to the other.
        room_ids = await sources.invitations.room_ids(player)
        listed = await sources.profiles.listed(player)
        listed.sort(key=lambda each: each.listing.at_ms, reverse=True)
        room_ids += [each.room_id for each in listed if each.listing.status != "closed"]
        room_ids = list(dict.fromkeys(room_ids))
        self._rooms_at_start = len(room_ids)
        for room_id in self._rooms.keys() - set(room_ids):
            self._unfollow_room(room_id)
        shown: dict[str, list[msgspec.Raw]] = {"room": [], "invitation": []}
        for start in range(0, len(room_ids), _FOLLOWED_AT_ONCE):
            for view, seen in await self._follow_rooms(room_ids[start : start + _FOLLOWED_AT_ONCE]):
                if seen.role and seen.needs_attention:
                    shown[seen.role].append(msgspec.Raw(view))
        self._seek = await sources.matchmaking.read(player)
        return _frame(
            "inbox", rooms=shown["room"], invitations=shown["invitation"], seek=self._seek
        )

    async def _follow_rooms(self, room_ids: list[str]) -> list[tuple[bytes, Sighting]]:
        """Those that are the player's. The others are not followed after all."""
        core, found = self._core, []
        self._rooms.update(dict.fromkeys(room_ids))
        for room_id in room_ids:
            await core.subscriptions.subscribe(keys.room(room_id).state, self)
        for room in await core.rooms.find_rooms(room_ids):
            view = encode_view(room, core.settings.room_ttl_seconds)
            if (seen := sight(view, self._player)).role:
                self._rooms[room.id] = seen
                found.append((view, seen))
        for room_id in room_ids:
            if self._rooms[room_id] is None:
                self._unfollow_room(room_id)
        return found

    def _unfollow_room(self, room_id: str) -> None:
        del self._rooms[room_id]
        self._core.subscriptions.unsubscribe(keys.room(room_id).state, self)

    async def _send_room(self, room_id: str, write: Write) -> None:
        view, last = self._news.pop(room_id), self._rooms.get(room_id)
        if last is None:
            for view, seen in await self._follow_rooms([room_id]):
                await write(_frame(str(seen.role), room=msgspec.Raw(view)))
        elif view and (seen := sight(view, self._player)).version > last.version:
            self._rooms[room_id] = seen
            if seen.role:
                await write(_frame(seen.role, room=msgspec.Raw(view)))
            else:
                await self._send_gone(room_id, write)

    async def _send_gone(self, room_id: str, write: Write) -> None:
        self._unfollow_room(room_id)
        # The player may have come back since, and their channel's word of that been passed over.
        self._news.setdefault(room_id, None)
        await write(_frame("gone", room_id=room_id))

    async def _send_seek(self, write: Write) -> None:
        self._seek_is_stale = False
        seek = await self._sources.matchmaking.read(self._player)
        if seek != self._seek:
            self._seek = seek
            await write(_frame("seek", seek=seek))

    def _tick_in(self, seconds: float) -> None:
        self._ticker = asyncio.get_running_loop().call_later(seconds, self._tick)

    def _tick(self) -> None:
        self._tick_in(_TICK_SECONDS)
        self._is_tick_due = True
        self._wake_up()

    async def _check_up(self, write: Write) -> None:
        """Keep the player and their seek alive, and notice what ends with no message."""
        self._is_tick_due, self._ticks = False, self._ticks + 1
        is_check_due = self._ticks % _TICKS_BETWEEN_TOKEN_CHECKS == 0
        if is_check_due and not await self._core.players.visit(self._player, self._token_hash):
            self.end()
        if self._seek and (is_check_due or self._seek.status == "waiting"):
            self._seek_is_stale = True
        now = clock.now_ms()
        for room_id, seen in list(self._rooms.items()):
            if seen and seen.expires_ms <= now and room_id not in self._news:
                await self._send_gone(room_id, write)
        await write(frames.HEARTBEAT)


def _frame(type: str, **fields: object) -> bytes:
    return frames.message(msgspec.json.encode({"type": type, **fields}))
