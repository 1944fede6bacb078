"""Opening and closing the streams of a process."""

import asyncio
from typing import NamedTuple

from dicehall.common import metrics
from dicehall.common.errors import Unavailable
from dicehall.limits.quotas import Caller
from dicehall.rooms.formats import Cursor

from .context import StreamContext
from .counts import StreamCounts
from .feed import Feed
from .stream import Stream

# Room for the players' own streams, however many spectators there are.
_RESERVED_FOR_PLAYERS = 32


class Watch(NamedTuple):
    """An open stream, and what must be given back when it closes."""

    hub: "Hub"
    stream: Stream
    room_id: str
    counted_against: list[str]

    def close(self) -> None:
        self.hub.close(self)


class Hub:
    def __init__(self, context: StreamContext) -> None:
        self._context = context
        self._feeds: dict[str, Feed] = {}
        self._counts = StreamCounts(context)
        self._renewing: asyncio.Task[None] | None = None
        self.draining = False

    def start(self) -> None:
        self._renewing = asyncio.create_task(self._counts.renew_forever())

    async def open(
        self, room_id: str, cursor: Cursor | None, player: str | None, caller: Caller
    ) -> Watch:
        """A stream that is already subscribed, so that what it reads next leaves no gap."""
        watch = Watch(self, Stream(self._context, room_id, cursor, caller.name), room_id, [])
        metrics.OPEN_STREAMS.inc()
        try:
            await self._admit(watch, player, caller)
            if self.draining:
                raise Unavailable("shutting_down", "This node is stopping. Connect again.")
            if room_id not in self._feeds:
                self._feeds[room_id] = Feed(self._context, room_id)
            await self._feeds[room_id].add(watch.stream, player)
        except BaseException:
            self.close(watch)
            raise
        return watch

    def close(self, watch: Watch) -> None:
        metrics.OPEN_STREAMS.dec()
        for holder in watch.counted_against:
            self._counts.release(holder)
        feed = self._feeds.get(watch.room_id)
        if feed and watch.stream in feed.streams:
            feed.remove(watch.stream)
            if not feed.streams:
                del self._feeds[watch.room_id]

    def drain(self) -> None:
        """End every stream and take no more, so that readers resume on another node."""
        self.draining = True
        for feed in self._feeds.values():
            for stream in feed.streams:
                stream.end()

    async def stop(self) -> None:
        self.drain()
        if self._renewing:
            self._renewing.cancel()
        await self._context.background.stop(patience=0.3)
        await self._context.subscriptions.close()

    async def _admit(self, watch: Watch, player: str | None, caller: Caller) -> None:
        settings = self._context.settings
        if not settings.rate_limit:
            return
        in_room = settings.streams_per_room + (_RESERVED_FOR_PLAYERS if player else 0)
        for holder, limit, scope in (
            (caller.name, caller.quotas.streams or settings.streams_per_address, "from here"),
            (f"room-{watch.room_id}", in_room, "in this room"),
        ):
            watch.counted_against.append(holder)
            await self._counts.admit(holder, limit, scope)
