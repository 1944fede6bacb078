"""Passes over every stored room or player, such as the first time that this format meets a Redis.

Reading a room converts it, and features can note what an earlier release did not.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import Any

from dicehall.common import clock, ids
from dicehall.common.background import patiently
from dicehall.common.errors import Unavailable
from dicehall.common.hooks import Hooks
from dicehall.common.ids import ID_LENGTH
from dicehall.common.logs import log
from dicehall.core.jobs.leases import lease
from dicehall.core.jobs.servers import scan
from dicehall.core.limits.scheduler import Scheduler
from dicehall.core.players.store import player_key
from dicehall.storage.client import RedisClient
from dicehall.storage.formats import FORMAT
from dicehall_engine.errors import Unknown

from .formats import RoomRecord
from .store import RoomStore

Visitor = Callable[[RoomRecord], Awaitable[object]]
"""It may be given a room more than once."""
_ManyVisitor = Callable[[list[str]], Coroutine[Any, Any, None]]

_REMEMBERED_MS = 5 * 365 * clock.DAY_MS
_ROOMS = "dicehall:*:room:" + "?" * ID_LENGTH
_PLAYERS = player_key("?" * ID_LENGTH)
_OTHERS_PASS_SECONDS = 10


class Scans:
    def __init__(
        self, redis: RedisClient, rooms: RoomStore, scheduler: Scheduler, hooks: Hooks
    ) -> None:
        self._redis = redis
        self._rooms = rooms
        self._scheduler = scheduler
        self._hooks = hooks

    async def convert(self) -> None:
        async def visit(record: RoomRecord) -> None:
            for hear in self._hooks.on_conversion:
                await hear(record.room)

        await self.once(str(FORMAT), visit)

    async def once(self, name: str, visit: Visitor) -> None:
        """Wait until some worker has made the pass of this name, through any outage."""

        async def visit_some(room_ids: list[str]) -> None:
            for room_id in room_ids:
                await patiently(partial(self._visit, room_id, visit))

        await self._once(name, _ROOMS, visit_some)

    async def now(self, visit: Visitor) -> int:
        """Make a pass that gives up at an outage. Gives how many rooms could not be read."""
        unread = 0
        async for some in scan(self._redis, _ROOMS):
            for room_id in some:
                unread += not await self._visit(room_id, visit)
        return unread

    async def players_once(self, name: str, visit: _ManyVisitor) -> None:
        await self._once(name, _PLAYERS, lambda some: patiently(partial(self._show, some, visit)))

    async def players_now(self, visit: _ManyVisitor) -> None:
        async for some in scan(self._redis, _PLAYERS):
            await self._show(some, visit)

    async def _show(self, players: list[str], visit: _ManyVisitor) -> None:
        await self._scheduler.run("scan of players", visit(players))

    async def _once(self, name: str, pattern: str, visit: _ManyVisitor) -> None:
        mark = f"dicehall:surveyed:{name}"
        while not await patiently(partial(self._unless_done, mark, pattern, visit)):  # noqa: ASYNC110
            await asyncio.sleep(_OTHERS_PASS_SECONDS)

    async def _unless_done(self, mark: str, pattern: str, visit: _ManyVisitor) -> bool:
        """False if another worker is at it."""
        if await self._redis.ask("EXISTS", mark):
            return True
        async with lease(self._redis, f"{mark}:surveyor") as is_ours:
            if is_ours:
                async for some in scan(self._redis, pattern, is_patient=True):
                    await visit(some)
                await patiently(partial(self._redis.ask, "SET", mark, 1, "PX", _REMEMBERED_MS))
        return is_ours

    async def _visit(self, room_id: str, visit: Visitor) -> bool:
        """False for a room that cannot be read, which must not keep others from being visited."""

        async def load_and_visit() -> None:
            await visit((await self._rooms.load(room_id)).record)

        try:
            with contextlib.suppress(Unknown):
                await self._scheduler.run("scan", load_and_visit())
        except Exception as error:
            if isinstance(error, Unavailable) and error.code != "node_outdated":
                raise
            log.warning(
                "a stored room could not be read", room=ids.for_logs(room_id), error=repr(error)
            )
            return False
        return True
