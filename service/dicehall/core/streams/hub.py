"""Opening and closing the streams of a process."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from dicehall.common import metrics
from dicehall.common.errors import Unavailable
from dicehall.core.limits.quotas import Caller
from dicehall.core.players.tokens import Credential
from dicehall.core.rooms.formats import Cursor

from .context import StreamContext
from .counts import StreamCounts
from .feed import Feed, Follower
from .reader import Reader
from .stream import Stream
from .token_watch import TokenWatch

# Room for the players' own streams, however many spectators there are.
_RESERVED_FOR_PLAYERS = 32


class Cap(NamedTuple):
    holder: str
    limit: int
    scope: str


class Watch(NamedTuple):
    """An open stream, and what must be given back when it closes."""

    hub: "Hub"
    stream: Reader
    holder: Credential | None
    counted_against: list[str]
    unfollow: Callable[[], None]

    def close(self) -> None:
        self.hub.close(self)


class Hub:
    def __init__(self, context: StreamContext) -> None:
        self._context = context
        self._readers: set[Reader] = set()
        self._feeds: dict[str, Feed] = {}
        self._token_watches: dict[str, TokenWatch] = {}
        self._counts = StreamCounts(context)
        self._renewing: asyncio.Task[None] | None = None
        self.draining = False

    def start(self) -> None:
        self._renewing = asyncio.create_task(self._counts.renew_forever())

    async def open_room(
        self,
        room_id: str,
        cursor: Cursor | None,
        caller: Caller,
        holder: Credential | None,
        is_member: bool,
    ) -> Watch:
        """A stream that is already subscribed, so that what it reads next leaves no gap."""
        stream = Stream(self._context, room_id, cursor, caller.name, holder and holder.player_id)
        return await self.follow_room(room_id, stream, caller, holder, is_member)

    async def follow_room(
        self,
        room_id: str,
        stream: Follower,
        caller: Caller,
        holder: Credential | None,
        is_member: bool,
    ) -> Watch:
        player = holder.player_id if holder and is_member else None
        most = self._context.settings.streams_per_room + (_RESERVED_FOR_PLAYERS if player else 0)
        return await self.open(
            stream,
            caller,
            holder,
            partial(self._join_feed, room_id, stream, player),
            partial(self._leave_feed, room_id, stream),
            Cap(f"room-{room_id}", most, "in this room"),
        )

    async def open(
        self,
        stream: Reader,
        caller: Caller,
        holder: Credential | None,
        follow: Callable[[], Awaitable[None]],
        unfollow: Callable[[], None],
        *caps: Cap,
    ) -> Watch:
        """Count any kind of stream against its caller and these caps, and end it in a drain, or
        with its holder's token.
        """
        settings, watch = self._context.settings, Watch(self, stream, holder, [], unfollow)
        own = Cap(caller.name, caller.quotas.streams or settings.streams_per_address, "from here")
        metrics.OPEN_STREAMS.inc()
        self._readers.add(stream)
        if holder:
            self._watch_token(stream, holder)
        try:
            for cap in (own, *caps) if settings.rate_limit else ():
                watch.counted_against.append(cap.holder)
                await self._counts.admit(*cap)
            if self.draining:
                raise Unavailable("shutting_down", "This node is stopping. Connect again.")
            await follow()
        except BaseException:
            self.close(watch)
            raise
        return watch

    def close(self, watch: Watch) -> None:
        metrics.OPEN_STREAMS.dec()
        self._readers.discard(watch.stream)
        for name in watch.counted_against:
            self._counts.release(name)
        if watch.holder:
            self._stop_watching_token(watch.stream, watch.holder.player_id)
        watch.unfollow()

    def drain(self) -> None:
        """End every stream and take no more, so that readers resume on another node."""
        self.draining = True
        for reader in self._readers:
            reader.end()

    async def stop(self) -> None:
        self.drain()
        if self._renewing:
            self._renewing.cancel()
        await self._context.background.stop(patience=0.3)
        await self._context.subscriptions.close()

    def _watch_token(self, stream: Reader, holder: Credential) -> None:
        player = holder.player_id
        if player not in self._token_watches:
            self._token_watches[player] = TokenWatch(self._context, player)
        self._token_watches[player].add(stream, holder.token_id)

    def _stop_watching_token(self, stream: Reader, player: str) -> None:
        self._token_watches[player].remove(stream)
        if not self._token_watches[player].readers:
            del self._token_watches[player]

    async def _join_feed(self, room_id: str, stream: Follower, player: str | None) -> None:
        if room_id not in self._feeds:
            self._feeds[room_id] = Feed(self._context, room_id)
        await self._feeds[room_id].add(stream, player)

    def _leave_feed(self, room_id: str, stream: Follower) -> None:
        feed = self._feeds.get(room_id)
        if feed and stream in feed.streams:
            feed.remove(stream)
            if not feed.streams:
                del self._feeds[room_id]
