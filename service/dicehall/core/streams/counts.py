"""Counting open streams across nodes. Each node leases its own count, so a dead one's lapses."""

import asyncio
import contextlib
from collections import Counter

from dicehall.common.batches import batches
from dicehall.common.errors import OverQuota, Unavailable

from .context import StreamContext

_RENEWAL_SECONDS = 30
_LEASE_MS = 75_000
_RENEWED_AT_ONCE = 100


class StreamCounts:
    def __init__(self, context: StreamContext) -> None:
        self._context = context
        self._counts: Counter[str] = Counter()

    async def admit(self, holder: str, limit: int, scope: str) -> None:
        """Count a stream. `release` must follow, whether this raises or not."""
        self._counts[holder] += 1
        if await self._declare(holder) > limit:
            raise OverQuota(
                "too_many_streams", f"Too many streams are open {scope}. Close one, or poll.", 5
            )

    def release(self, holder: str) -> None:
        self._counts[holder] -= 1
        if not self._counts[holder]:
            del self._counts[holder]
        self._context.background.run(self._declare(holder))

    async def renew_forever(self) -> None:
        while True:
            await asyncio.sleep(_RENEWAL_SECONDS)
            for some in batches(list(self._counts), _RENEWED_AT_ONCE):
                with contextlib.suppress(Unavailable):
                    await asyncio.gather(*map(self._declare, some))

    async def _declare(self, holder: str) -> int:
        context = self._context
        return await context.counters.declare_streams(
            holder, context.node, self._counts[holder], _LEASE_MS
        )
