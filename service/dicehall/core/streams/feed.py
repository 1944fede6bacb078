"""One room as this process follows it, on behalf of all its streams."""

import asyncio
import contextlib
import itertools
import random
from collections.abc import Iterable

from dicehall.common import clock
from dicehall.common.errors import Unavailable
from dicehall.core.rooms import keys
from dicehall.core.rooms.presence import Attendance
from dicehall.core.rooms.publications import PRESENCE_CHANGED, REACTED, Publication, Reaction
from dicehall_engine.errors import Unknown

from . import frames
from .context import StreamContext
from .stream import Delivery, Item, PresenceNews, Resumed, Stream
from .waiter import Waiter

Follower = Stream | Waiter

# Keep-alives and the renewal of leases come this often; a lease outlasts one missed renewal.
_TICK_SECONDS = 10
_LEASE_MS = 25_000
# Rooms tick on a common beat, so that their renewals share a round trip and an fsync.
_BEAT_SECONDS = 0.04
_RESUBSCRIBE_SECONDS = 0.25
_WOKEN_IN_A_PASS = 32
_MOST_PASSES = 32
# How long a publication may trail the commit that a read has already seen.
_PUBLICATION_GRACE_SECONDS = 1.0


class Feed:
    def __init__(self, context: StreamContext, room_id: str) -> None:
        self._context = context
        self._room_id = room_id
        self._channel = keys.room(room_id).state
        self.streams: dict[Follower, str | None] = {}
        """Each stream, with the player whom it marks as connected."""
        self._to_wake: dict[Follower, object] = {}
        self._subscribed = False
        self._recovering = False
        self._subscribing = asyncio.Lock()
        self._deliveries = 0
        self._lapse: asyncio.TimerHandle | None = None
        # Readers come in crowds after a restart, and their rooms must not tick as a crowd for ever.
        self._ticker = self._tick_in(random.uniform(0, _TICK_SECONDS))

    async def add(self, stream: Follower, player: str | None) -> None:
        self.streams[stream] = player
        await self._subscribe()
        if player or len(self.streams) == 1:
            await self._update_presence([player])

    def remove(self, stream: Follower) -> None:
        player = self.streams.pop(stream)
        if player and player not in self.streams.values():
            self._context.background.run(self._update_presence([player]))
        if not self.streams:
            self._context.subscriptions.unsubscribe(self._channel, self)
            self._ticker.cancel()
            self._watch_for_lapse(None)

    def on_message(self, message: bytes) -> None:
        if message.startswith(REACTED):
            self._pass_on(Reaction.decode(message))
            return
        if message != PRESENCE_CHANGED:
            publication = Publication.decode(message)
            self._deliveries += 1
            self._offer(Delivery(publication.parent, publication.head, frames.change(publication)))
            if not publication.seats_changed:
                return
        self._presence_may_have_changed()

    def on_lost(self) -> None:
        self._subscribed = False
        # Each failed attempt to subscribe ends up here too, and must not start another.
        if not self._recovering:
            self._recovering = True
            self._context.background.run(self._recover())

    def _pass_on(self, reaction: Reaction) -> None:
        frame = frames.reaction(reaction)
        for stream in self.streams:
            if stream.viewer not in reaction.kept_from:
                stream.offer_unless_behind(frame)
        self._wake_streams()

    async def _subscribe(self) -> None:
        async with self._subscribing:
            if not self._subscribed and self.streams:
                self._subscribed = True
                try:
                    await self._context.subscriptions.subscribe(self._channel, self)
                except BaseException:
                    self._subscribed = False
                    raise

    async def _recover(self) -> None:
        try:
            while self.streams:
                with contextlib.suppress(Unavailable):
                    await self._subscribe()
                    await self._update_presence(self.streams.values())
                    if self._subscribed:
                        self._offer(Resumed())
                        return
                await asyncio.sleep(_RESUBSCRIBE_SECONDS)
        finally:
            self._recovering = False

    def _tick_in(self, seconds: float) -> asyncio.TimerHandle:
        loop = asyncio.get_running_loop()
        beat = round((loop.time() + seconds) / _BEAT_SECONDS)
        return loop.call_at(beat * _BEAT_SECONDS, self._tick)

    def _tick(self) -> None:
        self._ticker = self._tick_in(_TICK_SECONDS)
        self._offer(frames.KEEP_ALIVE)
        self._context.agenda.check_soon(self._room_id)
        self._context.background.run(self._check_up())

    async def _check_up(self) -> None:
        """Renew leases, and notice a change or an expiry that no message told of."""
        deliveries = self._deliveries
        attendance = await self._update_presence(self.streams.values())
        if attendance and any(stream.cursor != attendance.head for stream in self.streams):
            await asyncio.sleep(_PUBLICATION_GRACE_SECONDS)
            if deliveries == self._deliveries:
                self._offer(attendance.head)

    def _presence_may_have_changed(self) -> None:
        self._context.background.run(self._update_presence(()))

    async def _update_presence(self, players: Iterable[str | None]) -> Attendance | None:
        """Renew these players' leases, or end those of any with no stream here, and tell all."""
        context, now, here = self._context, clock.now_ms(), set(self.streams.values())
        leases = {each: now + _LEASE_MS if each in here else now - 1 for each in players if each}
        try:
            attendance = await context.presence.lease(self._room_id, context.node, leases)
        except Unknown:
            for stream in self.streams:
                stream.end()
            return None
        now = clock.now_ms()
        self._offer(PresenceNews(frames.presence(attendance.connected_seats(now))))
        running = [until - now for until in attendance.until_ms.values() if until > now]
        self._watch_for_lapse(min(running, default=None))
        return attendance

    def _watch_for_lapse(self, wait_ms: int | None) -> None:
        """Nothing is published when a lease runs out, so look again when the next one would."""
        if self._lapse:
            self._lapse.cancel()
        self._lapse = None
        if self.streams and wait_ms is not None and wait_ms <= _TICK_SECONDS * 1000:
            loop = asyncio.get_running_loop()
            self._lapse = loop.call_later(wait_ms / 1000 + 0.01, self._presence_may_have_changed)

    def _offer(self, item: Item) -> None:
        for stream in self.streams:
            stream.offer(item)
        self._wake_streams()

    def _wake_streams(self) -> None:
        if len(self.streams) <= _WOKEN_IN_A_PASS:
            for stream in self.streams:
                stream.wake_up()
            return
        if not self._to_wake:
            asyncio.get_running_loop().call_soon(self._wake_some)
        self._to_wake.update(self.streams)

    def _wake_some(self) -> None:
        """A crowd is written to over several passes of the event loop, with moves in between."""
        count = max(_WOKEN_IN_A_PASS, len(self.streams) // _MOST_PASSES)
        for stream in list(itertools.islice(self._to_wake, count)):
            del self._to_wake[stream]
            stream.wake_up()
        if self._to_wake:
            asyncio.get_running_loop().call_soon(self._wake_some)
