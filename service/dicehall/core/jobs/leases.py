"""Keeping other workers from long work that one has begun. It only saves effort."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from dicehall.common import ids
from dicehall.common.errors import Unavailable
from dicehall.storage.client import RedisClient, Script

_LEASE = Script(__name__, "lease")

_LEASE_MS = 2000
_RENEWAL_SECONDS = 0.5


@contextlib.asynccontextmanager
async def lease(redis: RedisClient, key: str) -> AsyncIterator[bool]:
    """Tells whether the work is this caller's. A holder who dies loses it in two seconds."""
    holder = ids.new_id()

    async def hold_for(milliseconds: int) -> None:
        with contextlib.suppress(Unavailable):
            await redis.run(_LEASE, [key], holder, milliseconds)

    async def renew() -> None:
        while True:
            await asyncio.sleep(_RENEWAL_SECONDS)
            await hold_for(_LEASE_MS)

    if not await redis.run(_LEASE, [key], holder, _LEASE_MS):
        yield False
        return
    renewing = asyncio.create_task(renew())
    try:
        yield True
    finally:
        renewing.cancel()
        await hold_for(0)
