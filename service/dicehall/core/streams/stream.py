"""One reader's stream. It knows the last event it sent, and sends only what follows from that."""

import asyncio
from typing import NamedTuple

from msgspec import Struct

from dicehall.common import clock, metrics
from dicehall.common.errors import Gone, Unavailable
from dicehall.core.limits.scheduler import reads_of
from dicehall.core.rooms.formats import Cursor
from dicehall.core.rooms.log import LogPage
from dicehall.core.rooms.view import encode_view

from . import frames
from .context import StreamContext
from .reader import Reader, Write

UNSERVABLE = Cursor(-1)

_QUEUE_LIMIT = 256
_PAGE_SIZE = 200
_RETRY_SECONDS = 0.5


class Delivery(Struct, frozen=True):
    """A committed change, encoded once for every reader."""

    parent: Cursor
    head: Cursor
    frames: bytes


class PresenceNews(NamedTuple):
    frame: bytes


class Resumed:
    """The subscription was lost for a while, perhaps in a failover that undid an answered move."""


# A cursor is the head that Redis reported; plain bytes are sent as they are.
Item = Delivery | PresenceNews | Resumed | Cursor | bytes


class Stream(Reader):
    __slots__ = ("_caller", "_context", "_presence", "_queue", "_room", "cursor", "viewer")

    def __init__(
        self,
        context: StreamContext,
        room_id: str,
        cursor: Cursor | None,
        caller: str,
        viewer: str | None,
    ) -> None:
        super().__init__()
        self._context = context
        self._room = room_id
        self._caller = caller
        self.viewer = viewer
        self.cursor = cursor
        self._presence = b""
        self._queue: list[Item] = []

    def offer(self, item: Item) -> None:
        """It is sent after the next `wake_up`."""
        if self._ended:
            return
        if len(self._queue) >= _QUEUE_LIMIT:
            metrics.SLOW_READERS.inc()
            self.end()
            return
        self._queue.append(item)

    def offer_unless_behind(self, frame: bytes) -> None:
        """For what must not be the reason that a slow reader is cut off."""
        if len(self._queue) < _QUEUE_LIMIT // 8:
            self.offer(frame)

    async def _serve(self, write: Write) -> None:
        await self._catch_up(write, always_snapshot=True)
        while True:
            while self._queue:
                await self._send(self._queue.pop(0), write)
            await self._sleep()

    async def _send(self, item: Item, write: Write) -> None:
        cursor = self.cursor
        assert cursor
        if isinstance(item, Delivery):
            if item.parent == cursor:
                await write(self._with_those_that_follow(item))
            elif item.head != cursor and item.head.version >= cursor.version:
                await self._catch_up(write)
        elif isinstance(item, PresenceNews):
            if item.frame != self._presence:
                self._presence = item.frame
                await write(item.frame)
        elif isinstance(item, Resumed):
            await self._catch_up(write, always_snapshot=True)
        elif isinstance(item, Cursor):
            if item != cursor:
                await self._catch_up(write)
        else:
            await write(item)

    def _with_those_that_follow(self, change: Delivery) -> bytes:
        """Changes that have queued up cost one write, so a crowd that lags can catch up."""
        self.cursor, together, queue = change.head, change.frames, self._queue
        while queue and isinstance(later := queue[0], Delivery) and later.parent == self.cursor:
            self.cursor, together = later.head, together + later.frames
            del queue[0]
        return together

    async def _catch_up(self, write: Write, always_snapshot: bool = False) -> None:
        """Send from the log whatever follows the cursor, and then the room as it is."""
        while True:
            try:
                await self._send_log(write, always_snapshot)
                return
            except Gone:
                self.cursor = UNSERVABLE
            except Unavailable as outage:
                if outage.code == "node_outdated":
                    self.end()
                always_snapshot = True
                await write(frames.KEEP_ALIVE)
                await asyncio.sleep(_RETRY_SECONDS)

    async def _send_log(self, write: Write, always_snapshot: bool) -> None:
        context = self._context
        while True:
            cursor = self.cursor
            start, count = (
                (cursor.version, _PAGE_SIZE) if cursor and cursor != UNSERVABLE else (0, 0)
            )
            reading = self._read_log(start, count)
            page, encoded = await (
                context.scheduler.run(reads_of(self._caller), reading) if cursor else reading
            )
            if cursor == page.head and not always_snapshot:
                return
            gap = cursor is not None and not page.continues(cursor)
            missed = b"" if gap else encoded
            if missed:
                self.cursor, always_snapshot = page.entries[-1].cursor, True
                await write(missed)
            if not missed or self.cursor == page.head:
                break
        attendance = await context.presence.read(self._room)
        self.cursor = page.head
        self._presence = frames.presence(attendance.connected_seats(clock.now_ms()))
        view = encode_view(page.record.room, context.settings, page.record.metadata)
        await write(frames.snapshot(page.head, view, gap) + self._presence)

    async def _read_log(self, start: int, count: int) -> tuple[LogPage, bytes]:
        """The page from a version on, and the messages for what follows that version."""
        page = await self._context.log.read(self._room, start, count)
        later = (entry for entry in page.entries if entry.cursor.version > start)
        return page, b"".join(frames.event(*entry) for entry in later)
