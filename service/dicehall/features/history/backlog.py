"""The games that wait in Redis until the database has them."""

from collections.abc import Iterable

import msgspec

from dicehall.common import clock
from dicehall.storage.client import RedisClient, Script

from .bodies import StoredGame

_ADD = Script(__name__, "add_game")
_CLAIM = Script(__name__, "claim_games")
_REMOVE = Script(__name__, "remove_games")

_KEYS = _GAMES, _ENDED, _FREE_AT = [
    f"dicehall:{{history}}:{name}" for name in ("games", "ended", "free-at")
]
_LIFETIME_MS = 5 * 365 * clock.DAY_MS
# Just longer than a worker waits for the database.
_LEASE_MS = 3500

_decode = msgspec.msgpack.Decoder(StoredGame).decode


class Backlog:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def add(self, stored: StoredGame) -> None:
        game, encoded = stored.game, msgspec.msgpack.encode(stored)
        arguments = game.id, encoded, clock.to_ms(game.finished_at), _LIFETIME_MS
        await self._redis.run(_ADD, _KEYS, *arguments, durable=True)

    async def find(self, game_id: str) -> StoredGame | None:
        found = await self._redis.ask("HGET", _GAMES, game_id)
        return _decode(found) if found else None

    async def claim(self, count: int) -> list[StoredGame]:
        now = clock.now_ms()
        return list(map(_decode, await self._redis.run(_CLAIM, _KEYS, now, now + _LEASE_MS, count)))

    async def remove(self, game_ids: Iterable[str]) -> None:
        await self._redis.run(_REMOVE, _KEYS, *game_ids)

    async def size_and_age(self) -> tuple[int, float]:
        """The age is in seconds, and of the oldest."""
        oldest = await self._redis.ask("ZRANGE", _ENDED, 0, 0, "WITHSCORES")
        if not oldest:
            return 0, 0
        size = await self._redis.ask("ZCARD", _ENDED)
        return size, (clock.now_ms() - float(oldest[1])) / 1000
