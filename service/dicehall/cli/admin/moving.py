"""Moving an installation to another Redis, another database, or both.

A target is marked before anything is written to it, and no node serves a marked store. Once the
copy has been compared with the source, the two stores that result are made partners, and the marks
go. Just before that, a *receipt* is left in the resulting Redis. Until a node serves there, it lets
the same command be run again, wherever it was cut short.
"""

import asyncio
import re
import tempfile
from contextlib import AsyncExitStack, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec

import dicehall.app.features  # noqa: F401 - each feature declares its tables as it is imported.
from dicehall.common import clock
from dicehall.common.errors import CannotStart, Unavailable
from dicehall.common.settings import NotGiven, Settings, database_url_in
from dicehall.core.jobs.servers import prefix_for_each_server
from dicehall.core.stores.partners import COPYING, COPYING_KEY, join, require_partners
from dicehall.core.stores.redis_side import PARTNER_KEY, RedisSide
from dicehall.sql import identity
from dicehall.sql.contents import Contents
from dicehall.sql.database import Database
from dicehall.storage.client import RedisClient
from dicehall.storage.info import read_info
from dicehall.storage.inspection import inspect
from dicehall.storage.keyspace import Keyspace
from dicehall.storage.topology import topology_from

_RECEIPT_KEY = "dicehall:copied"
# Shorter than a heartbeat is kept, so that a receipt with none proves that no node has served.
_RECEIPT_MS = 28 * clock.DAY_MS
# Each server has its own of these. A target gets no heartbeat, so its nodes find that there has
# been an outage, and give everyone time to move.
_HEARTBEAT, _CHECKED, _FLUSHED = "pulse", "checked-through", "flushed"
_OF_ONE_SERVER = re.compile(rf"dicehall:\{{\d+\}}:({_HEARTBEAT}|{_CHECKED}|{_FLUSHED})")
_CHECKED_LIFETIME_MS = 365 * clock.DAY_MS
_WATCHING_SECONDS = 3
_REPLICA_TRIES = 60
_STOP_THE_NODES = "A node is running on the source. Stop every node, and run this again."


class _Receipt(msgspec.Struct):
    source_redis: str
    source_database: str | None
    target_database: str | None


class _Stores(NamedTuple):
    keyspace: Keyspace
    database: Contents | None


async def move(
    settings: Settings, to_redis_url: str, to_database_url: str, *, may_have_nodes: bool
) -> None:
    """`settings` name the source, and say whether the target's Redis may be volatile."""
    if isinstance(settings.database_url, NotGiven):
        raise CannotStart("Give the service's --database-url.")
    async with AsyncExitStack() as stack:

        async def redis_at(url: str, allows_volatile: bool) -> Keyspace:
            redis = RedisClient(topology_from(url))
            stack.push_async_callback(redis.close)
            await inspect(redis, allows_volatile)
            return Keyspace(redis, _is_left_out)

        def database_at(url: str) -> Contents:
            contents = Contents(url)
            stack.push_async_callback(contents.close)
            return contents

        source = _Stores(
            await redis_at(settings.redis_url, allows_volatile=True),
            database_at(settings.database_url) if settings.database_url else None,
        )
        allows_volatile = settings.allow_volatile_redis
        result = _Stores(
            await redis_at(to_redis_url, allows_volatile) if to_redis_url else source.keyspace,
            database_at(to_database_url) if to_database_url else source.database,
        )
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="dicehall-"))
        blank = database_at(database_url_in(Path(folder)))
        await blank.migrate()
        if undeclared := await blank.undeclared_tables():
            raise RuntimeError(f"These tables would not be copied: {', '.join(undeclared)}.")
        await _Move(settings, source, result, blank).run(may_have_nodes)


class _Move:
    def __init__(
        self, settings: Settings, source: _Stores, result: _Stores, blank: Contents
    ) -> None:
        """`blank` has only the few rows that every database is made with."""
        self._settings = settings
        self._source = source
        self._result = result
        self._blank = blank
        self._to_redis = None if result.keyspace is source.keyspace else result.keyspace
        self._to_database = None if result.database is source.database else result.database

    async def run(self, may_have_nodes: bool) -> None:
        signs = await _signs_of_life(self._source.keyspace)
        if may_have_nodes:
            await asyncio.sleep(_WATCHING_SECONDS)
            await self._require_no_node(signs)
        receipt = await self._own_receipt()
        await self._require_free_targets(receipt)
        if not (receipt and await self._is_unchanged_or_joined()):
            with self._source.keyspace.explaining_failure():
                if warnings := await require_partners(self._source.keyspace.redis, self._settings):
                    raise CannotStart(warnings[0].removesuffix(" Games will wait in Redis."))
        await self._mark_targets()
        await self._copy()
        await self._require_no_node(signs)
        await self._compare()
        await self._require_no_node(signs)
        await self._finish()

    async def _require_no_node(self, earlier_signs: list[object]) -> None:
        if await _signs_of_life(self._source.keyspace) != earlier_signs:
            raise CannotStart(_STOP_THE_NODES)

    async def _own_receipt(self) -> _Receipt | None:
        """That of an earlier copy from this source, if no node has served on its result."""
        stored = await self._result.keyspace.ask("GET", _RECEIPT_KEY)
        if not stored or await _has_served(self._result.keyspace):
            return None
        receipt, now = msgspec.json.decode(stored, type=_Receipt), await self._receipt()
        is_own = receipt.source_redis == now.source_redis
        return receipt if is_own and receipt.source_database == now.source_database else None

    async def _receipt(self) -> _Receipt:
        return _Receipt(
            await _id_of(self._source.keyspace),
            (await _identity_of(self._source.database)).id,
            (await _identity_of(self._result.database)).id,
        )

    async def _is_unchanged_or_joined(self) -> bool:
        """Whether each of the source's stores notes the other, or the other's replacement."""
        sides = self._source, self._result
        partner = (await RedisSide(self._source.keyspace.redis).read()).partner
        databases = [await _identity_of(each.database) for each in sides]
        redis_ids = [await _id_of(each.keyspace) for each in sides]
        return databases[0].redis_id in redis_ids and partner.database_id in [
            each.id for each in databases
        ]

    async def _require_free_targets(self, receipt: _Receipt | None) -> None:
        if target := self._to_redis:
            is_own = receipt or await target.ask("EXISTS", COPYING_KEY)
            has_served = await _has_served(target)
            if has_served or not (is_own or await target.is_empty()):
                raise _taken(f"Redis at {target.redis.topology}", has_served)
            if await _id_of(target) == await _id_of(self._source.keyspace):
                raise CannotStart("--to-redis-url names the source's own Redis.")
        if database := self._to_database:
            found = await _identity_of(database)
            if found.id and found.id == (await _identity_of(self._source.database)).id:
                raise CannotStart("--to-database-url names the source's database, or its backup.")
            is_own = found.redis_id == COPYING or (
                receipt is not None
                and found.id == receipt.target_database
                and found.redis_id == await _id_of(self._result.keyspace)
            )
            if not is_own and (found.redis_id or await database.holds_more_than(self._blank)):
                raise _taken(f"the database at {database.place}", bool(found.redis_id))

    async def _mark_targets(self) -> None:
        if database := self._to_database:
            await database.migrate()
            found = await _identity_of(database)
            await database.run(identity.note_redis, COPYING, found.redis_id)
        if self._to_redis:
            await self._to_redis.ask("SET", COPYING_KEY, 1)

    async def _copy(self) -> None:
        if self._to_redis:
            await self._to_redis.clear()
            await self._source.keyspace.copy_to(self._to_redis)
            await _carry_over_checked_time(self._source.keyspace, self._to_redis)
            await _wait_for_replicas(self._to_redis)
        if self._to_database:
            await self._to_database.clear()
            await (self._source.database or self._blank).copy_to(self._to_database)

    async def _compare(self) -> None:
        if self._to_redis:
            async for key in self._source.keyspace.differences(self._to_redis):
                # The rest of a key's name may be what opens a room.
                raise _differs(f"key {re.sub('[a-z2-7]{24}', '…', key)}")
        if self._to_database:
            async for name in (self._source.database or self._blank).differences(self._to_database):
                raise _differs(f"table {name}")

    async def _finish(self) -> None:
        keyspace, contents = self._result
        for key in _on_each_server(keyspace, _HEARTBEAT):
            await keyspace.ask("DEL", key)
        receipt = msgspec.json.encode(await self._receipt())
        await keyspace.ask("SET", _RECEIPT_KEY, receipt, "PX", _RECEIPT_MS)
        database = Database(contents.url) if contents else None
        try:
            await join(keyspace.redis, database)
        finally:
            if database:
                await database.close()
        await keyspace.ask("DEL", COPYING_KEY)
        await _wait_for_replicas(keyspace)


def _is_left_out(key: str) -> bool:
    return key in (PARTNER_KEY, COPYING_KEY, _RECEIPT_KEY) or bool(_OF_ONE_SERVER.fullmatch(key))


def _on_each_server(keyspace: Keyspace, name: str) -> list[str]:
    return [f"{each}:{name}" for each in prefix_for_each_server(keyspace.redis).values()]


async def _carry_over_checked_time(source: Keyspace, target: Keyspace) -> None:
    """The earliest of the source's servers holds for all. With none, nodes recheck every game."""
    times = [int(await source.ask("GET", key) or 0) for key in _on_each_server(source, _CHECKED)]
    for key in _on_each_server(target, _CHECKED):
        await target.ask("SET", key, min(times), "PX", _CHECKED_LIFETIME_MS)


async def _has_served(keyspace: Keyspace) -> bool:
    return any([await keyspace.ask("EXISTS", key) for key in _on_each_server(keyspace, _HEARTBEAT)])


async def _signs_of_life(keyspace: Keyspace) -> list[object]:
    """Each second a node writes its heartbeat, or is refused by a Redis that is full."""
    signs: list[object] = [
        await keyspace.ask("GET", key) for key in _on_each_server(keyspace, _HEARTBEAT)
    ]
    for primary in keyspace.redis.topology.primaries:
        with keyspace.explaining_failure():
            errors = await read_info(keyspace.redis.pipeline(primary), "errorstats")
        signs.append(errors.get("errorstat_OOM"))
    return signs


async def _wait_for_replicas(keyspace: Keyspace) -> None:
    """A replica that has a write has all those before it."""
    for key in _on_each_server(keyspace, _FLUSHED):
        if not keyspace.redis.awaits_replicas(key):
            continue
        writing = partial(keyspace.redis.ask, "SET", key, 1, "PX", 1000, durable=True)
        for _ in range(_REPLICA_TRIES):
            with suppress(Unavailable):
                await writing()
                break
        else:
            with keyspace.explaining_failure():
                await writing()


async def _id_of(keyspace: Keyspace) -> str:
    with keyspace.explaining_failure():
        return (await RedisSide(keyspace.redis).read()).partner.redis_id


async def _identity_of(database: Contents | None) -> identity.Identity:
    return await database.run(identity.read_in_any_format) if database else identity.Identity()


def _taken(store: str, has_served: bool) -> CannotStart:
    reason = "it belongs to a service already" if has_served else "it holds other data"
    return CannotStart(f"Cannot copy to {store}: {reason}. Name an empty one.")


def _differs(part: str) -> CannotStart:
    return CannotStart(
        f"The copy differs from the source in the {part}, so it cannot be served. "
        "Make sure that nothing else uses either, and run this again."
    )
