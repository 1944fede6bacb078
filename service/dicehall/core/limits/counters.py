"""Counts that all nodes share, for quotas."""

from dicehall.common import clock
from dicehall.storage.client import RedisClient, Script

_SPEND = Script(__name__, "spend")
_DECLARE_STREAMS = Script(__name__, "declare_streams")


class CounterStore:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def spend(self, name: str, holder: str, amount: int, limit: int, window_ms: int) -> int:
        """Use some of `limit` per window. Gives 0, or the milliseconds until the next window."""
        key = _key(name, holder)
        wait_ms: int = await self._redis.run(_SPEND, [key], limit, window_ms, amount)
        return wait_ms

    async def forget(self, name: str, holder: str) -> None:
        await self._redis.ask("DEL", _key(name, holder))

    async def declare_streams(self, holder: str, node: str, count: int, lease_ms: int) -> int:
        """Say how many streams this node has open for the holder. Gives the total of all nodes."""
        key = _key("streams", holder)
        total: int = await self._redis.run(
            _DECLARE_STREAMS, [key], node, count, clock.now_ms(), lease_ms
        )
        return total


def _key(name: str, holder: str) -> str:
    return f"dicehall:quota:{name}:{holder}"
