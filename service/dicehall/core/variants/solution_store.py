"""The cache of solutions in Redis, and the line of rules that wait to be solved."""

from typing import Any

import msgspec

from dicehall.common import clock, ids
from dicehall.storage.client import RedisClient, Script, lua
from dicehall.storage.exchange import Argument
from dicehall_engine.variants.definition import Rules

from .store import FOR_EVER_MS, decode_rules, encode

_CACHE = lua(__name__, "cache")
_JOIN_LINE = Script(__name__, "join_line", uses=_CACHE)
_LEAVE_LINE = Script(__name__, "leave_line", uses=_CACHE, even_when_full=True)
_ADD_PIECE = Script(__name__, "add_piece")
_KEEP = Script(__name__, "keep_solution", uses=_CACHE)
_PIN = Script(__name__, "pin_solution", uses=_CACHE)

PREFIX = "dicehall:{solutions}:"
# A move waits for whatever is ahead of it on the connection.
_PIECE_BYTES = 128 * 1024
_OVERHEAD_BYTES = 1024
_MOST_WAITING, _MOST_WAITING_FOR_ONE = 500, 20


class Stored(msgspec.Struct):
    """The scripts read this too."""

    pieces_key: str
    pieces: int
    size: int
    expected: float | None


class SolutionStore:
    def __init__(self, redis: RedisClient, most_bytes: int) -> None:
        self._redis = redis
        self._most_bytes = most_bytes

    async def find(self, key: str) -> Stored | None:
        stored = await self._redis.ask("HGET", f"{PREFIX}stored", key)
        return msgspec.json.decode(stored, type=Stored) if stored else None

    async def read(self, stored: Stored) -> bytes | None:
        """None if it has been dropped meanwhile."""
        pieces = [await self._redis.ask("HGET", stored.pieces_key, n) for n in range(stored.pieces)]
        return b"".join(pieces) if all(pieces) else None

    async def note_use(self, key: str) -> None:
        await self._redis.ask("ZADD", f"{PREFIX}used", "XX", clock.now_ms(), key)

    async def keep(self, key: str, encoded: bytes, expected: float | None) -> None:
        """Those that have gone unused for longest make room for it."""
        pieces_key, starts = f"{PREFIX}pieces:{ids.new_id()}", range(0, len(encoded), _PIECE_BYTES)
        for number, start in enumerate(starts):
            await self._redis.run(
                _ADD_PIECE, [pieces_key], number, encoded[start : start + _PIECE_BYTES]
            )
        stored = Stored(pieces_key, len(starts), len(encoded) + _OVERHEAD_BYTES, expected)
        await self._run(_KEEP, key, encode(stored))

    async def pin(self, holder: str, key: str | None) -> None:
        """Never drop this solution, in place of the one that the holder had pinned."""
        await self._run(_PIN, holder, key or "")

    async def join_line(self, key: str, rules: Rules, owner: str) -> None:
        """If there is no place, whoever needs the solution will ask again."""
        await self._run(_JOIN_LINE, key, encode(rules), owner, _MOST_WAITING, _MOST_WAITING_FOR_ONE)

    async def leave_line(self, key: str) -> None:
        await self._run(_LEAVE_LINE, key)

    async def first_in_line(self, count: int) -> list[str]:
        return [
            key.decode() for key in await self._redis.ask("ZRANGE", f"{PREFIX}line", 0, count - 1)
        ]

    async def waiting_rules(self, key: str) -> Rules | None:
        stored = await self._redis.ask("HGET", f"{PREFIX}waiting", key)
        return decode_rules(stored) if stored else None

    async def _run(self, script: Script, *arguments: Argument) -> Any:
        common = PREFIX, clock.now_ms(), FOR_EVER_MS, self._most_bytes
        return await self._redis.run(script, [f"{PREFIX}stored"], *common, *arguments)
