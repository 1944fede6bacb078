"""What notices say of another player: who declined, or the name that an organiser chose.

It is kept once, apart from the notices. So erasing that player need not visit all who were told.
"""

import asyncio
from collections.abc import Collection

from dicehall.common import clock
from dicehall.core.players.store import PlayerStore
from dicehall.storage.client import RedisClient, Script

from .store import REMEMBERED_MS

_LIST = Script(__name__, "list_mention")
_ERASED_AT_ONCE = 25


class Mentions:
    def __init__(self, redis: RedisClient, players: PlayerStore) -> None:
        self._redis = redis
        self._players = players

    async def keep(self, subject: str, text: str, owner: str | None) -> None:
        """Until `owner` is erased."""
        if owner:
            arguments = subject, clock.now_ms(), REMEMBERED_MS
            await self._redis.run(_LIST, [_list_key(owner)], *arguments, durable=True)
        await self._redis.ask("SET", _key(subject), text, "PX", REMEMBERED_MS, durable=True)
        # Asked afterwards, so that either this or a racing erasure deletes it.
        if owner and not await self._players.profile(owner):
            await self._delete(subject)
            await self.erase(owner)

    async def texts(self, subjects: Collection[str]) -> dict[str, str]:
        found = await asyncio.gather(*(self._redis.ask("GET", _key(each)) for each in subjects))
        return {each: text.decode() for each, text in zip(subjects, found, strict=True) if text}

    async def erase(self, owner: str) -> None:
        key = _list_key(owner)
        while some := await self._redis.ask("ZRANGE", key, 0, _ERASED_AT_ONCE - 1):
            await asyncio.gather(*(self._delete(each.decode()) for each in some))
            await self._redis.ask("ZREM", key, *some, durable=True)

    async def _delete(self, subject: str) -> None:
        await self._redis.ask("DEL", _key(subject), durable=True)


def _key(subject: str) -> str:
    return f"dicehall:mention:{subject}"


def _list_key(owner: str) -> str:
    return f"dicehall:{{{owner}}}:mentions"
