"""Streams of tournaments. A worker reads each change once, however many are following."""

import asyncio
import contextlib

import msgspec

from dicehall.common.background import Background
from dicehall.common.errors import Unavailable
from dicehall.core import Core
from dicehall.core.limits.quotas import Caller
from dicehall.core.streams import frames
from dicehall.core.streams.hub import Watch
from dicehall.core.streams.reader import Reader, Write

from . import records
from .changes import key_of
from .shapes import Tournament

_KEEP_ALIVE_SECONDS = 10
# Word of a change may be lost, and nothing announces the end of a day that nobody played.
_KEEP_ALIVES_BETWEEN_LOOKS = 3
_RETRY_SECONDS = 1
_LEAST_GAP_SECONDS = 0.05


class TournamentMessage(msgspec.Struct, tag_field="type", tag="tournament"):
    """The tournament as it is now. Changes that come close together may share a message."""

    tournament: Tournament


class Feeds:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._feeds: dict[str, _Feed] = {}
        self._background = Background()
        core.hooks.on_stop.append(self._background.stop)

    async def open(self, tournament: Tournament, caller: Caller) -> Watch:
        id, follower = tournament.id, _Follower()

        async def follow() -> None:
            if id not in self._feeds:
                feed = self._feeds[id] = _Feed(self._core, id)
                feed.task = self._background.run(feed.run())
            self._feeds[id].add(follower, tournament)

        def unfollow() -> None:
            if feed := self._feeds.get(id):
                feed.followers.discard(follower)
                if not feed.followers:
                    self._feeds.pop(id).task.cancel()

        return await self._core.hub.open(follower, caller, None, follow, unfollow)


class _Follower(Reader):
    __slots__ = ("_due",)

    def __init__(self) -> None:
        super().__init__()
        self._due = b""

    def send(self, frame: bytes) -> None:
        """A slow reader gets only the latest."""
        if frame != frames.KEEP_ALIVE or not self._due:
            self._due = frame
        self.wake_up()

    async def _serve(self, write: Write) -> None:
        while True:
            due, self._due = self._due, b""
            await (write(due) if due else self._sleep())


class _Feed:
    task: asyncio.Task[None]

    def __init__(self, core: Core, id: str) -> None:
        self._core = core
        self._id = id
        self.followers: set[_Follower] = set()
        self._has_changed = asyncio.Event()
        self._is_subscribed = False
        self._version, self._frame = 0, b""

    def add(self, follower: _Follower, tournament: Tournament) -> None:
        self._show(tournament)
        self.followers.add(follower)
        follower.send(self._frame)

    def on_message(self, message: bytes) -> None:
        self._has_changed.set()

    def on_lost(self) -> None:
        self._is_subscribed = False
        self._has_changed.set()

    async def run(self) -> None:
        try:
            while True:
                if await self._look():
                    await asyncio.sleep(_LEAST_GAP_SECONDS)
                    await self._wait_for_a_change()
                else:
                    self._send(frames.KEEP_ALIVE)
                    await asyncio.sleep(_RETRY_SECONDS)
        finally:
            self._core.subscriptions.unsubscribe(key_of(self._id), self)

    async def _wait_for_a_change(self) -> None:
        for _ in range(_KEEP_ALIVES_BETWEEN_LOOKS):
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_KEEP_ALIVE_SECONDS):
                    await self._has_changed.wait()
                    return
            self._send(frames.KEEP_ALIVE)

    async def _look(self) -> bool:
        self._has_changed.clear()
        with contextlib.suppress(Unavailable):
            if not self._is_subscribed:
                await self._core.subscriptions.subscribe(key_of(self._id), self)
                self._is_subscribed = True
            self._show(
                (await self._core.require_database().read(records.load, self._id)).tournament
            )
            return True
        return False

    def _show(self, tournament: Tournament) -> None:
        if tournament.version > self._version:
            self._version = tournament.version
            self._frame = frames.message(msgspec.json.encode(TournamentMessage(tournament)))
            self._send(self._frame)

    def _send(self, frame: bytes) -> None:
        for follower in self.followers:
            follower.send(frame)
