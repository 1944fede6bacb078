"""The ids of erased players as Redis keeps them, so that no restore of the database undoes one."""

import base64
from collections.abc import AsyncIterator

from dicehall.common import clock, ids
from dicehall.storage.client import RedisClient, Script

_ADD = Script(__name__, "add_erased_id")
_KEY = "dicehall:{stores}:erasures"
# Longer than any backup is likely to be kept.
_KEPT_MS = 2 * 365 * clock.DAY_MS
_READ_AT_ONCE = 500


class ErasedIds:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def add(self, player: str) -> None:
        raw = base64.b32decode(player, casefold=True)
        await self._redis.run(_ADD, [_KEY], raw, clock.now_ms(), _KEPT_MS, durable=True)

    async def all(self) -> AsyncIterator[list[str]]:
        """The latest first, so that one which is added meanwhile makes none be skipped."""
        first = 0
        while some := await self._redis.ask(
            "ZRANGE", _KEY, first, first + _READ_AT_ONCE - 1, "REV"
        ):
            yield list(map(ids.as_text, some))
            first += _READ_AT_ONCE
