"""All of the service's keys in one Redis, whatever they mean, for copying them to another.

Values are read and written by plain commands, since a DUMP does not move between Redis and Valkey.
A key's type is found by SCAN, since the service's user has no right to TYPE.
"""

import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from itertools import chain
from typing import Any

from redis.exceptions import NoPermissionError, OutOfMemoryError

from dicehall.common import clock
from dicehall.common.background import each_to_its_end
from dicehall.common.errors import CannotStart, Unavailable
from dicehall.common.progress import showing_progress

from .client import RedisClient
from .exchange import Argument
from .failures import FAILURES, describe

_Item = tuple[Argument, ...]
"""One element of a value, as the arguments that would add it."""

_WRITERS = {
    "string": "SET",
    "hash": "HSET",
    "list": "RPUSH",
    "set": "SADD",
    "zset": "ZADD",
    "stream": "XADD",
}
_KEYS_AT_ONCE = 200
_ITEMS_AT_ONCE = 500
_MISSING = -2


class Keyspace:
    def __init__(self, redis: RedisClient, is_left_out: Callable[[str], bool]) -> None:
        self.redis = redis
        self._is_left_out = is_left_out
        self._may_scan_values = True

    async def ask(self, verb: str, key: str, *arguments: Argument) -> Any:
        with self.explaining_failure():
            return await self.redis.ask(verb, key, *arguments)

    @contextlib.contextmanager
    def explaining_failure(self) -> Iterator[None]:
        try:
            yield
        except (Unavailable, *FAILURES) as error:
            cause = (error.__cause__ if isinstance(error, Unavailable) else None) or error
            trouble = "it is full" if isinstance(cause, OutOfMemoryError) else describe(cause)
            place = self.redis.topology
            raise CannotStart(f"Cannot use Redis at {place}: {trouble.rstrip('.')}.") from cause

    async def keys(self, kind: str | None = None) -> AsyncIterator[list[str]]:
        """A few at a time. One may be given twice."""
        terms = ["MATCH", "dicehall:*", "COUNT", str(_KEYS_AT_ONCE)]
        terms += ["TYPE", kind] if kind else []
        for primary in self.redis.topology.primaries:
            cursor = None
            while cursor != b"0":
                with self.explaining_failure():
                    server = self.redis.pipeline(primary)
                    cursor, found = await server.send(("SCAN", cursor or b"0", *terms))
                if keys := [key for key in map(bytes.decode, found) if not self._is_left_out(key)]:
                    yield list(dict.fromkeys(keys))

    async def is_empty(self) -> bool:
        return await anext(self.keys(), None) is None

    async def clear(self) -> None:
        async for keys in self.keys():
            await each_to_its_end(*(self.ask("DEL", key) for key in keys))

    async def copy_to(self, target: "Keyspace") -> None:
        with showing_progress("Copying Redis's keys") as progress:
            for kind in _WRITERS:
                async for keys in self.keys(kind):
                    await each_to_its_end(*(self._copy(key, kind, target) for key in keys))
                    progress.add(len(keys))

    async def differences(self, other: "Keyspace") -> AsyncIterator[str]:
        """The keys whose value or expiry is not the same in both."""
        with showing_progress("Comparing Redis's keys") as progress:
            for kind in _WRITERS:
                async for keys in self.keys(kind):
                    for key in await self._differing(other, keys, Keyspace._digest, kind):
                        yield key
                    progress.add(len(keys))
            # This also finds keys that only one has, of whatever type.
            for listing in (self, other):
                async for keys in listing.keys():
                    for key in await self._differing(other, keys, Keyspace._expiry):
                        yield key

    async def _differing(
        self, other: "Keyspace", keys: list[str], read: Callable[..., Awaitable[int]], *terms: str
    ) -> list[str]:
        reading = (read(side, key, *terms) for key in keys for side in (self, other))
        found = await each_to_its_end(*reading)
        pairs = zip(keys, found[::2], found[1::2], strict=True)
        unequal = [key for key, ours, theirs in pairs if ours != theirs]
        return [key for key in unequal if not await self._is_expiring(key, other)]

    async def _copy(self, key: str, kind: str, target: "Keyspace") -> None:
        expiry_ms = await self._expiry(key)
        await target.ask("DEL", key)
        async for items in self._read(key, kind):
            for arguments in items if kind == "stream" else [chain.from_iterable(items)]:
                await target.ask(_WRITERS[kind], key, *arguments)
        if expiry_ms > 0:
            await target.ask("PEXPIREAT", key, expiry_ms)

    async def _digest(self, key: str, kind: str) -> int:
        """Servers give a hash's or a set's elements in any order."""
        digest = 0
        async for items in self._read(key, kind):
            for item in items:
                digest = hash((digest, item)) if kind == "list" else digest + hash(item)
        return digest

    async def _expiry(self, key: str) -> int:
        return int(await self.ask("PEXPIRETIME", key))

    async def _is_expiring(self, key: str, other: "Keyspace") -> bool:
        """Whether its time has come on one server, by that server's clock, or on both."""
        expiries = await each_to_its_end(self._expiry(key), other._expiry(key))
        now_ms = max(await each_to_its_end(self._now_ms(key), other._now_ms(key)))
        return all(each == _MISSING or 0 < each <= now_ms for each in expiries)

    async def _now_ms(self, key: str) -> int:
        (told,) = await self.redis.ask_server(key, ("TIME",))
        return clock.now_ms() if isinstance(told, Exception) else 1000 * (int(told[0]) + 1)

    async def _read(self, key: str, kind: str) -> AsyncIterator[list[_Item]]:
        """A value, a part at a time."""
        match kind:
            case "string":
                if (value := await self.ask("GET", key)) is not None:
                    yield [(value,)]
            case "hash":
                async for part in self._scan_value("HSCAN", "HGETALL", key):
                    yield list(zip(part[::2], part[1::2], strict=True))
            case "set":
                async for part in self._scan_value("SSCAN", "SMEMBERS", key):
                    yield list(zip(part))
            case "list":
                async for part in self._range("LRANGE", key):
                    yield list(zip(part))
            case "zset":
                async for part in self._range("ZRANGE", key, "WITHSCORES"):
                    # Versions spell the same score differently.
                    yield list(zip(map(repr, map(float, part[1::2])), part[::2], strict=True))
            case "stream":
                after = b"-"
                while part := await self.ask("XRANGE", key, after, "+", "COUNT", _ITEMS_AT_ONCE):
                    yield [(id, *fields) for id, fields in part]
                    after = b"(" + part[-1][0]

    async def _range(self, verb: str, key: str, *terms: str) -> AsyncIterator[list[bytes]]:
        first = 0
        while part := await self.ask(verb, key, first, first + _ITEMS_AT_ONCE - 1, *terms):
            yield part
            if len(part) < _ITEMS_AT_ONCE:
                return
            first += _ITEMS_AT_ONCE

    async def _scan_value(self, scan: str, get_all: str, key: str) -> AsyncIterator[list[bytes]]:
        """The service needs no right to scan a value. Without one, it is read all at once."""
        cursor = None
        while self._may_scan_values or cursor:
            try:
                cursor, part = await self.ask(scan, key, cursor or b"0", "COUNT", _ITEMS_AT_ONCE)
            except CannotStart as error:
                if cursor or not isinstance(error.__cause__, NoPermissionError):
                    raise
                self._may_scan_values = False
                break
            if part:
                yield part
            if cursor == b"0":
                return
        whole = await self.ask(get_all, key)
        for first in range(0, len(whole), 2 * _ITEMS_AT_ONCE):
            yield whole[first : first + 2 * _ITEMS_AT_ONCE]
