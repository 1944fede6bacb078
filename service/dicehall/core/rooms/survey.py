"""One pass over every stored room, the first time that this format meets a Redis.

Reading a room converts it, and features can note what an earlier release did not.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from dicehall.common import clock
from dicehall.common.errors import Unavailable
from dicehall.common.logs import log
from dicehall.core.jobs.leases import lease
from dicehall.core.jobs.servers import prefix_for_each_server
from dicehall.core.limits.scheduler import Scheduler
from dicehall.storage.client import RedisClient
from dicehall.storage.formats import FORMAT
from dicehall_engine.errors import Unknown
from dicehall_engine.room import Room

from .store import RoomStore

_Result = TypeVar("_Result")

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
            if await _patiently(self._survey_unless_done):
                return
            await asyncio.sleep(_RETRY_SECONDS)

    async def _survey_unless_done(self) -> bool:
        """False if another worker is at it."""
        if await self._redis.call(_DONE, ("EXISTS", _DONE)):
            return True
        async with lease(self._redis, f"{_DONE}:surveyor") as is_ours:
            if is_ours:
                for prefix in prefix_for_each_server(self._redis).values():
                    await self._survey_server(prefix)
                marking = ("SET", _DONE, 1, "PX", _REMEMBERED_MS)
                await _patiently(partial(self._redis.call, _DONE, marking))
        return is_ours

    async def _survey_server(self, prefix: str) -> None:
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
                await _patiently(partial(self._visit, key[-_ID_LENGTH:].decode()))

    async def _visit(self, room_id: str) -> None:
        """One room that cannot be read must not keep the others from being visited."""
        try:
            await self._scheduler.run("survey", self._show(room_id))
        except Unknown:
            pass
        except Exception as error:
            if isinstance(error, Unavailable) and error.code != "node_outdated":
                raise
            log.warning("a stored room could not be read", room=room_id, error=repr(error))

    async def _show(self, room_id: str) -> None:
        room = (await self._rooms.load(room_id)).record.room
        for hear in self.on_room:
            await hear(room)


async def _patiently(work: Callable[[], Awaitable[_Result]]) -> _Result:
    while True:
        with contextlib.suppress(Unavailable):
            return await work()
        await asyncio.sleep(_RETRY_SECONDS)
