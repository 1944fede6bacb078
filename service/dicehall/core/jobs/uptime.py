"""Knowing when moves were last impossible, so that nobody loses on time for that.

Every second each worker makes a durable write, a *heartbeat*, on each Redis server. A gap between
heartbeats, or one that fails, is an outage: of the nodes, of that server, or of its replicas.
"""

import asyncio
import contextlib
from typing import Any, NamedTuple

from dicehall.common import clock
from dicehall.common.errors import Unavailable
from dicehall.storage.client import RedisClient, Script
from dicehall.storage.partitions import partition_of

from .servers import prefix_for_each_server, server_of

_HEARTBEAT = Script(__name__, "heartbeat")

_DATABASE_HEARTBEAT = "dicehall:{stores}:database-pulse"
_GRACE_MS = 30_000
_HEARTBEAT_SECONDS = 1
_PATIENCE_MS = 3000
# A worker that has just started expects only that another has kept the heartbeat going.
_FIRST_PATIENCE_MS = 1300
_NO_PATIENCE_MS = -clock.DAY_MS


class _Outage(NamedTuple):
    ended_ms: int = 0
    hit_waits_before_ms: int = 0

    def grace_until(self, began_ms: int) -> int:
        return self.ended_ms + _GRACE_MS if began_ms < self.hit_waits_before_ms else 0


class Uptime:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis
        self._patience_ms: dict[str, int] = {}
        self._outages: dict[str, _Outage] = {}

    async def grace_until(self, room_id: str, began_ms: int) -> int:
        """Until when a wait that began then must not be ended. Raises during an outage."""
        return (await self._heartbeat(self._key_for(room_id))).grace_until(began_ms)

    def known_grace_until(self, room_id: str, began_ms: int) -> int:
        """The same, as of the latest heartbeat."""
        return self._outages.get(self._key_for(room_id), _Outage()).grace_until(began_ms)

    async def database_grace_until(self, began_ms: int) -> int:
        """The same for outages of the database, from a caller who has just had its answer."""
        return (await self._heartbeat(_DATABASE_HEARTBEAT)).grace_until(began_ms)

    def note_database_failure(self) -> None:
        self._patience_ms[_DATABASE_HEARTBEAT] = _NO_PATIENCE_MS

    async def keep_beating(self) -> None:
        """Each server has a task of its own, since one that hangs must not look like all."""
        beating: dict[str, asyncio.Task[None]] = {}
        async with asyncio.TaskGroup() as group:
            while True:
                for prefix in prefix_for_each_server(self._redis).values():
                    if prefix not in beating or beating[prefix].done():
                        beating[prefix] = group.create_task(self._try_heartbeat(f"{prefix}:pulse"))
                await asyncio.sleep(_HEARTBEAT_SECONDS)

    async def _try_heartbeat(self, key: str) -> None:
        with contextlib.suppress(Unavailable):
            await self._heartbeat(key)

    async def _heartbeat(self, key: str) -> _Outage:
        patience_ms = self._patience_ms.get(key, _FIRST_PATIENCE_MS)
        try:
            reply = await self._send(key, patience_ms)
            if patience_ms == _NO_PATIENCE_MS:
                # That one may have been on its way since before the outage ended.
                reply = await self._send(key, patience_ms)
        except Unavailable:
            self._patience_ms[key] = _NO_PATIENCE_MS
            raise
        self._patience_ms[key] = _PATIENCE_MS
        self._outages[key] = _Outage(*reply)
        return self._outages[key]

    async def _send(self, key: str, patience_ms: int) -> Any:
        arguments = clock.now_ms(), patience_ms, int(patience_ms != _PATIENCE_MS)
        return await self._redis.run(_HEARTBEAT, [key], *arguments, durable=True)

    def _key_for(self, room_id: str) -> str:
        server = server_of(self._redis, partition_of(room_id))
        return f"{prefix_for_each_server(self._redis)[server]}:pulse"
