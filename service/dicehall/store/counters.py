"""Counts that all nodes share, for quotas."""

from .. import clock
from . import keys
from .link import Link, Script

_SPEND = Script("spend")
_DECLARE_STREAMS = Script("declare_streams")


class CounterStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def spend(self, name: str, holder: str, amount: int, limit: int, window_ms: int) -> int:
        """Use some of `limit` per window. Gives 0, or the milliseconds until the next window."""
        key = keys.quota(name, holder)
        wait_ms: int = await self._link.run(_SPEND, [key], limit, window_ms, amount)
        return wait_ms

    async def forget(self, name: str, holder: str) -> None:
        key = keys.quota(name, holder)
        await self._link.call(key, ("DEL", key))

    async def declare_streams(self, holder: str, node: str, count: int, lease_ms: int) -> int:
        """Say how many streams this node has open for the holder. Gives the total of all nodes."""
        key = keys.quota("streams", holder)
        total: int = await self._link.run(
            _DECLARE_STREAMS, [key], node, count, clock.now_ms(), lease_ms
        )
        return total
