"""One reader's inbox.

It follows its rooms' own channels, so a move that no inbox follows costs nothing more. Two channels
of the player's tell it of new rooms, notices and their seek. Hearing only notes what is due, and
one loop sends it. A slow reader holds only the latest view of each room.
"""

import asyncio
import random
from enum import Flag, auto
from functools import partial

import msgspec

from dicehall.common import ids
from dicehall.common.background import Background
from dicehall.common.errors import Unavailable
from dicehall.core import Core
from dicehall.core.limits.quotas import Caller
from dicehall.core.limits.scheduler import reads_of
from dicehall.core.notices.store import CHANGED as NOTICES_CHANGED
from dicehall.core.players.store import player_key
from dicehall.core.players.tokens import Credential, token_id
from dicehall.core.rooms.publications import PRESENCE_CHANGED, REACTED, Publication
from dicehall.core.streams import frames
from dicehall.core.streams.hub import Watch
from dicehall.core.streams.reader import Reader, Write
from dicehall.features.invitations.invitations import Invitations
from dicehall.features.matchmaking.matchmaking import Matchmaking
from dicehall.features.matchmaking.seeks import Seek
from dicehall.features.matchmaking.store import seek_key
from dicehall.features.saved_games.saved_games import SavedGames

from .followed_rooms import FollowedRooms
from .online_bots import OnlineBots
from .sightings import sight

_TICK_SECONDS = 10
_TICKS_BETWEEN_RENEWALS = 3
_RETRY_SECONDS = 0.5
# Past so many more rooms than it began with, it starts afresh from the player's lists.
_MOST_NEW_ROOMS = 1000


class Inboxes:
    def __init__(
        self,
        core: Core,
        saved_games: SavedGames,
        invitations: Invitations,
        matchmaking: Matchmaking,
    ) -> None:
        self.core = core
        self.matchmaking = matchmaking
        self._saved_games = saved_games
        self._invitations = invitations
        self.online_bots = OnlineBots(core.redis)
        self.farewells = Background()
        core.hooks.on_stop.append(partial(self.farewells.stop, patience=0.3))

    async def open(self, player: str, token_hash: bytes, caller: Caller) -> Watch:
        profile = await self.core.player_store.profile(player)
        inbox = Inbox(self, player, token_hash, caller.name, is_bot=bool(profile and profile.bot))
        holder = Credential(player, token_id(token_hash))
        return await self.core.hub.open(inbox, caller, holder, inbox.follow, inbox.unfollow)

    async def room_ids(self, player: str) -> list[str]:
        # Invitations are read first, since a room moves from that list to the other.
        invited = await self._invitations.room_ids(player)
        listed = await self._saved_games.listed(player)
        listed.sort(key=lambda each: each.listing.at_ms, reverse=True)
        own = [each.room_id for each in listed if each.listing.status != "closed"]
        return list(dict.fromkeys(invited + own))


class _Due(Flag):
    CHECK_UP = auto()
    WHOLE_INBOX = auto()
    SEEK = auto()
    NOTICES = auto()


class Inbox(Reader):
    def __init__(
        self, inboxes: Inboxes, player: str, token_hash: bytes, caller: str, is_bot: bool
    ) -> None:
        super().__init__()
        self._inboxes = inboxes
        self._core = inboxes.core
        self._player = player
        self._token_hash = token_hash
        self._caller = caller
        self._lease = ids.new_id() if is_bot else None
        """Its name among the bots that are online."""
        self._rooms = FollowedRooms(self._core, player, self)
        self._most_rooms = _MOST_NEW_ROOMS
        self._due = _Due.WHOLE_INBOX
        self._due_rooms: dict[str, bytes | None] = {}
        """The latest view of each room that has changed; None for one that is not followed."""
        self._seek: Seek | None = None
        self._last_notice: int | None = None
        """The number of the latest that has been sent, or that was there at the start."""
        self._unread_notices = 0
        self._ticks = 0
        self._ticker: asyncio.TimerHandle | None = None

    async def follow(self) -> None:
        for key in (player_key(self._player), seek_key(self._player)):
            await self._core.subscriptions.subscribe(key, self)
        await self._stay_online()

    def unfollow(self) -> None:
        if self._ticker:
            self._ticker.cancel()
        for key in (player_key(self._player), seek_key(self._player)):
            self._core.subscriptions.unsubscribe(key, self)
        self._rooms.keep_only(())
        if self._lease:
            self._inboxes.farewells.run(self._inboxes.online_bots.remove(self._player, self._lease))

    def on_message(self, message: bytes) -> None:
        if message == b"seek":
            self._due |= _Due.SEEK
        elif message == NOTICES_CHANGED:
            self._due |= _Due.NOTICES
        elif message.startswith(b"room "):
            self._due_rooms.setdefault(message.removeprefix(b"room ").decode(), None)
        elif message == b"hidden":
            self._due |= _Due.WHOLE_INBOX
        elif message != PRESENCE_CHANGED and not message.startswith(REACTED):
            view = Publication.decode(message).view
            self._due_rooms[sight(view, self._player).room_id] = view
        if max(len(self._due_rooms), len(self._rooms)) > self._most_rooms:
            self._due_rooms.clear()
            self._due |= _Due.WHOLE_INBOX
        self.wake_up()

    def on_lost(self) -> None:
        self._due |= _Due.WHOLE_INBOX
        self.wake_up()

    async def _serve(self, write: Write) -> None:
        self._tick_in(random.uniform(0, _TICK_SECONDS))
        while True:
            try:
                await self._do_what_is_due(write)
            except Unavailable as outage:
                if outage.code == "node_outdated":
                    return
                self._due |= _Due.WHOLE_INBOX
                await write(frames.KEEP_ALIVE)
                await asyncio.sleep(_RETRY_SECONDS)

    async def _do_what_is_due(self, write: Write) -> None:
        if _Due.CHECK_UP in self._due:
            await self._check_up(write)
        elif _Due.WHOLE_INBOX in self._due:
            await write(await self._core.scheduler.run(reads_of(self._caller), self._whole()))
        elif _Due.SEEK in self._due:
            await self._send_seek(write)
        elif self._due_rooms:
            await self._send_room(next(iter(self._due_rooms)), write)
        elif _Due.NOTICES in self._due:
            await self._send_notices(write)
        else:
            await self._sleep()

    async def _whole(self) -> bytes:
        self._due &= _Due.CHECK_UP
        self._due_rooms.clear()
        await self.follow()
        room_ids = await self._inboxes.room_ids(self._player)
        self._most_rooms = len(room_ids) + _MOST_NEW_ROOMS
        self._rooms.keep_only(room_ids)
        shown: dict[str | None, list[msgspec.Raw]] = {"room": [], "invitation": []}
        for seen, view in await self._rooms.follow(room_ids):
            if seen.needs_attention:
                shown[seen.role].append(msgspec.Raw(view))
        self._seek = await self._inboxes.matchmaking.read(self._player)
        _, self._unread_notices, last_notice = await self._core.notices.counts_of(self._player)
        if self._last_notice is None:
            self._last_notice = last_notice
        elif self._last_notice < last_notice:
            self._due |= _Due.NOTICES
        return _frame(
            "inbox",
            rooms=shown["room"],
            invitations=shown["invitation"],
            seek=self._seek,
            unread_notices=self._unread_notices,
        )

    async def _send_room(self, room_id: str, write: Write) -> None:
        view, last = self._due_rooms.pop(room_id), self._rooms.last_seen(room_id)
        if last is None:
            for seen, view in await self._rooms.follow([room_id]):
                await write(_frame(str(seen.role), room=msgspec.Raw(view)))
        elif view and (seen := sight(view, self._player)).version > last.version:
            self._rooms.note(seen)
            if seen.role:
                await write(_frame(seen.role, room=msgspec.Raw(view)))
            else:
                await self._send_gone(room_id, write)

    async def _send_gone(self, room_id: str, write: Write) -> None:
        self._rooms.unfollow(room_id)
        # The player may have come back since, and their channel's word of that been passed over.
        self._due_rooms.setdefault(room_id, None)
        await write(_frame("gone", room_id=room_id))

    async def _send_seek(self, write: Write) -> None:
        self._due &= ~_Due.SEEK
        seek = await self._inboxes.matchmaking.read(self._player)
        if seek != self._seek:
            self._seek = seek
            await write(_frame("seek", seek=seek))

    async def _send_notices(self, write: Write) -> None:
        self._due &= ~_Due.NOTICES
        new, unread, last = await self._core.notices.of(self._player, self._last_notice or 0)
        for notice in new:
            await write(_frame("notice", notice=notice, unread_notices=unread))
        if not new and unread != self._unread_notices:
            await write(_frame("notices_read", unread_notices=unread))
        self._unread_notices, self._last_notice = unread, max(last, self._last_notice or 0)

    async def _stay_online(self) -> None:
        if self._lease:
            await self._inboxes.online_bots.renew(self._player, self._lease)

    def _tick_in(self, seconds: float) -> None:
        self._ticker = asyncio.get_running_loop().call_later(seconds, self._tick)

    def _tick(self) -> None:
        self._tick_in(_TICK_SECONDS)
        self._ticks += 1
        self._due |= _Due.CHECK_UP
        self.wake_up()

    async def _check_up(self, write: Write) -> None:
        """Keep the player and their seek alive, and notice what ends with no message."""
        self._due &= ~_Due.CHECK_UP
        await self._stay_online()
        is_renewal_due = self._ticks % _TICKS_BETWEEN_RENEWALS == 0
        if is_renewal_due:
            await self._core.players.look_up_token(self._player, self._token_hash)
        if self._seek and (is_renewal_due or self._seek.status == "waiting"):
            self._due |= _Due.SEEK
        for room_id in self._rooms.expired():
            if room_id not in self._due_rooms:
                await self._send_gone(room_id, write)
        await write(frames.KEEP_ALIVE)


def _frame(type: str, **fields: object) -> bytes:
    return frames.message(msgspec.json.encode({"type": type, **fields}))
