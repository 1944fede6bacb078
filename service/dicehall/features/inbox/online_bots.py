"""The bots whose inbox is open. Each inbox has a lease, so that those of a dead node lapse."""

import contextlib

from dicehall.common import clock
from dicehall.common.errors import Unavailable
from dicehall.storage.client import RedisClient, Script

_LEASE = Script(__name__, "lease_inbox")
_KEY = "dicehall:bots-online"
# It outlasts one missed renewal.
_LEASE_MS = 25_000


class OnlineBots:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def renew(self, player: str, inbox: str) -> None:
        await self._redis.run(_LEASE, [_KEY], f"{player}/{inbox}", clock.now_ms(), _LEASE_MS)

    async def remove(self, player: str, inbox: str) -> None:
        with contextlib.suppress(Unavailable):
            await self._redis.ask("ZREM", _KEY, f"{player}/{inbox}")

    async def ids(self) -> list[str]:
        leases = await self._redis.ask("ZRANGE", _KEY, clock.now_ms(), "+inf", "BYSCORE")
        return sorted({each.decode().partition("/")[0] for each in leases})
