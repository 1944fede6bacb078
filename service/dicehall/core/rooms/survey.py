"""Passes over every stored room, such as the first time that this format meets a Redis.

Reading a room converts it, and features can note what an earlier release did not.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from typing import Any

from dicehall.common import clock
from dicehall.common.background import patiently
from dicehall.common.errors import Unavailable
from dicehall.common.ids import ID_LENGTH
from dicehall.common.logs import log
from dicehall.core.jobs.leases import lease
from dicehall.core.jobs.servers import prefix_for_each_server
from dicehall.core.limits.scheduler import Scheduler
from dicehall.storage.client import RedisClient
from dicehall.storage.formats import FORMAT
from dicehall_engine.errors import Unknown

from .formats import RoomRecord
from .store import RoomStore

Visitor = Callable[[RoomRecord], Awaitable[object]]
"""It may be given a room more than once."""

_REMEMBERED_MS = 5 * 365 * clock.DAY_MS
_ROOMS = "dicehall:*:room:" + "?" * ID_LENGTH
_SCANNED_AT_ONCE = 500
_OTHERS_PASS_SECONDS = 10


class Survey:
    def __init__(self, redis: RedisClient, rooms: RoomStore, scheduler: Scheduler) -> None:
        self._redis = redis
        self._rooms = rooms
        self._scheduler = scheduler
        self.on_room: list[Visitor] = []
        """For the pass that converts."""

    async def convert(self) -> None:
        async def visit(record: RoomRecord) -> None:
            for hear in self.on_room:
                await hear(record)

        await self.once(str(FORMAT), visit)

    async def once(self, name: str, visit: Visitor) -> None:
        """Wait until some worker has made the pass of this name, through any outage."""
        while True:
            if await patiently(partial(self._unless_done, f"dicehall:surveyed:{name}", visit)):
                return
            await asyncio.sleep(_OTHERS_PASS_SECONDS)

    async def now(self, visit: Visitor) -> int:
        """Make a pass that gives up at an outage. Gives how many rooms could not be read."""
        unread = 0
        async for room_id in self._room_ids(lambda scan: scan()):
            unread += not await self._visit(room_id, visit)
        return unread

    async def _unless_done(self, mark: str, visit: Visitor) -> bool:
        """False if another worker is at it."""
        if await self._redis.call(mark, ("EXISTS", mark)):
            return True
        async with lease(self._redis, f"{mark}:surveyor") as is_ours:
            if is_ours:
                async for room_id in self._room_ids(patiently):
                    await patiently(partial(self._visit, room_id, visit))
                marking = ("SET", mark, 1, "PX", _REMEMBERED_MS)
                await patiently(partial(self._redis.call, mark, marking))
        return is_ours

    async def _room_ids(
        self, attempt: Callable[[Callable[[], Awaitable[Any]]], Awaitable[Any]]
    ) -> AsyncIterator[str]:
        for prefix in prefix_for_each_server(self._redis).values():
            cursor = None
            while cursor != b"0":
                cursor, found = await attempt(partial(self._scan, prefix, cursor or b"0"))
                for key in found:
                    yield key[-ID_LENGTH:].decode()

    async def _scan(self, prefix: str, cursor: bytes) -> Any:
        scan = ("SCAN", cursor, "MATCH", _ROOMS, "COUNT", _SCANNED_AT_ONCE)
        (reply,) = await self._redis.ask_server(prefix, scan)
        if isinstance(reply, Exception):
            # Redis is away, or its user has yet to be given the right.
            raise Unavailable("store_unavailable", f"Cannot list the rooms in Redis: {reply}")
        return reply

    async def _visit(self, room_id: str, visit: Visitor) -> bool:
        """False for a room that cannot be read, which must not keep others from being visited."""

        async def load_and_visit() -> None:
            await visit((await self._rooms.load(room_id)).record)

        try:
            with contextlib.suppress(Unknown):
                await self._scheduler.run("survey", load_and_visit())
        except Exception as error:
            if isinstance(error, Unavailable) and error.code != "node_outdated":
                raise
            log.warning("a stored room could not be read", room=room_id, error=repr(error))
            return False
        return True
