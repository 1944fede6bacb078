"""One pass over every stored room, the first time that this format meets a Redis.

Reading a room converts it, and features can note what an earlier release did not.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable

from dicehall.common import clock
from dicehall.common.errors import Gone, Unavailable
from dicehall.core.jobs.leases import lease
from dicehall.core.jobs.servers import prefix_for_each_server
from dicehall.core.limits.scheduler import Scheduler
from dicehall.storage.client import RedisClient
from dicehall.storage.formats import FORMAT
from dicehall_engine.errors import Unknown
from dicehall_engine.room import Room

from .store import RoomStore

_DONE = f"dicehall:surveyed:{FORMAT}"
_REMEMBERED_MS = 5 * 365 * clock.DAY_MS
_ID_LENGTH = 24
_ROOMS = "dicehall:*:room:" + "?" * _ID_LENGTH
_SCANNED_AT_ONCE = 500
_RETRY_SECONDS = 10


class Survey:
    def __init__(self, redis: RedisClient, rooms: RoomStore, scheduler: Scheduler) -> None:
        self._redis = redis
        self._rooms = rooms
        self._scheduler = scheduler
        self.on_room: list[Callable[[Room], Awaitable[None]]] = []
        """Each may be given a room more than once."""

    async def run(self) -> None:
        while True:
            with contextlib.suppress(Unavailable):
                if await self._redis.call(_DONE, ("EXISTS", _DONE)):
                    return None
                async with lease(self._redis, f"{_DONE}:surveyor") as is_ours:
                    if is_ours:
                        return await self._survey_all()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _survey_all(self) -> None:
        for prefix in prefix_for_each_server(self._redis).values():
            cursor = None
            while cursor != b"0":
                scan = ("SCAN", cursor or 0, "MATCH", _ROOMS, "COUNT", _SCANNED_AT_ONCE)
                (reply,) = await self._redis.ask_server(prefix, scan)
                if isinstance(reply, Exception):
                    # Redis is away, or its user has yet to be given the right.
                    await asyncio.sleep(_RETRY_SECONDS)
                    continue
                cursor, found = reply
                for key in found:
                    await self._scheduler.run("survey", self._visit(key[-_ID_LENGTH:].decode()))
        await self._redis.call(_DONE, ("SET", _DONE, 1, "PX", _REMEMBERED_MS))

    async def _visit(self, room_id: str) -> None:
        with contextlib.suppress(Unknown, Gone):
            room = (await self._rooms.load(room_id)).record.room
            for hear in self.on_room:
                await hear(room)
