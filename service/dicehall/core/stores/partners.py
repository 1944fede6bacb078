"""Keeping a Redis and a database to each other.

Each has a random id, and notes the other's: the database first, and then Redis. They are compared
at the start, on each new connection to the database, in each transaction that writes, and once a
second.

Each transaction also raises a count in the database, which is then noted in Redis. So a database
whose counts are lower than Redis's has lost writes, as in a restore, and a repair is asked for.
"""

import hashlib
import random
from typing import NamedTuple

from sqlalchemy import Connection
from sqlalchemy.ext.asyncio import AsyncConnection

from dicehall.common import ids, metrics
from dicehall.common.background import Background, every
from dicehall.common.errors import CannotStart, Unavailable
from dicehall.common.logs import log
from dicehall.common.settings import Settings
from dicehall.sql import identity
from dicehall.sql.database import Database, Guard, NotAsItWas, Unguarded
from dicehall.sql.identity import Identity
from dicehall.storage.client import RedisClient

from .redis_side import PartnerRecord, RedisSide

COPYING_KEY = "dicehall:copying"
"""A Redis has this while it is being copied to."""
COPYING = "copying"
"""And a database has this in place of its Redis's id."""


class _Found(NamedTuple):
    """The database that a node was given."""

    place: str
    identity: Identity
    holds_play: bool


class Partners(Guard):
    def __init__(self, redis: RedisClient, settings: Settings) -> None:
        self.redis_side = RedisSide(redis)
        self.database = Database(settings.database_url, self) if settings.database_url else None
        self.awaited_repair = False
        """Whether the database did when it was last checked."""
        self._redis = redis
        self._settings = settings
        self._expected = Identity()
        self._counter = random.randrange(identity.WRITE_COUNTERS)
        self._own_count = 0
        self._background = Background()

    async def require_no_database(self) -> None:
        """For a node that has none."""
        partner = (await self.redis_side.read()).partner
        await self._require_no_copying(None)
        if partner.database_id:
            await self._require_acceptance(partner, None)
            await self.redis_side.note_database(partner, None)

    async def run_without_database(self) -> None:
        """Other nodes may be given one meanwhile, or later."""
        await every(2, self.redis_side.note_node_without_database)

    async def prepare(self, database: Unguarded) -> None:
        while not await self._take_step(database):
            pass
        metrics.WRONG_DATABASE.set(0)

    async def check(self, connection: AsyncConnection) -> None:
        state = await self.redis_side.read()
        self.awaited_repair = bool(state.repair)
        found = await connection.run_sync(identity.read)
        if not _are_partners(state.partner, found) or _is_behind(found, state.write_counts):
            raise NotAsItWas
        # A restored Redis must learn them again, or it could miss a later restore of the database.
        for counter, writes in found.write_counts.items():
            if writes > state.write_counts.get(counter, 0):
                await self.redis_side.note_write(counter, writes)

    def before_commit(self, connection: Connection) -> int:
        count = identity.count_write(connection, self._expected, self._counter)
        if count is None or count <= self._own_count:
            raise NotAsItWas
        return count

    def after_commit(self, count: int) -> None:
        self._own_count = count
        self._background.run(self.redis_side.note_write(self._counter, count))

    async def close(self) -> None:
        if self.database:
            await self.database.close()
        await self._background.stop(patience=1)

    async def _take_step(self, database: Unguarded) -> bool:
        """Towards noting each other. Others may be doing the same, so each step reads afresh."""
        # Redis first: what it says of the database is never ahead of the database itself.
        state, own_count = await self.redis_side.read(), self._own_count
        partner, found = state.partner, await database.read(identity.read_in_any_format)
        await self._require_no_copying(found)
        if not _are_partners(partner, found):
            holds_play = bool(found.id) and await database.read(identity.holds_play)
            if (await self.redis_side.read()).partner != partner:
                return False
            if not self._may_join(partner, found, holds_play):
                await self._require_acceptance(partner, _Found(database.place, found, holds_play))
        if await database.migrate() or found.id is None:
            return False
        if found.redis_id != partner.redis_id:
            await database.write(identity.note_redis, partner.redis_id, found.redis_id)
            return False
        if partner.database_id != found.id:
            await self.redis_side.note_database(partner, found.id)
            return False
        seen = state.write_counts
        seen[self._counter] = max(seen.get(self._counter, 0), own_count)
        if _is_behind(found, seen):
            log.warning("the database has lost writes, as in a restore, and is being repaired")
            await self.redis_side.ask_for_repair()
            await database.write(identity.raise_counts, seen)
        self._expected = found
        return True

    def _may_join(self, partner: PartnerRecord, found: Identity, holds_play: bool) -> bool:
        """Whether nothing is lost if these two become partners."""
        if partner.database_id:
            # It was restored to a time before it noted its Redis.
            return found.id == partner.database_id and found.redis_id is None
        if found.redis_id == partner.redis_id:
            return True
        if partner.met_in_format_3:
            return found.id in partner.met_in_format_3
        is_from_format_3 = partner.had_one_in_format_3 and found.redis_id is None
        return not holds_play or is_from_format_3 or self._settings.allow_volatile_redis

    async def _require_acceptance(self, partner: PartnerRecord, found: _Found | None) -> None:
        code = _code_for(partner, found)
        if self._settings.accept_stores.strip().lower() != code:
            metrics.WRONG_DATABASE.set(1)
            raise CannotStart(
                f"{_what_would_be_lost(partner, found)} Give the right store's URL, or move to a "
                f"new store with `dicehall admin copy`. To go on with these and accept the loss, "
                f"give --accept-stores {code}."
            )
        await self.redis_side.ask_for_repair()

    async def _require_no_copying(self, found: Identity | None) -> None:
        is_copying = await self._redis.call(COPYING_KEY, ("EXISTS", COPYING_KEY))
        if is_copying or (found and found.redis_id == COPYING):
            metrics.WRONG_DATABASE.set(1)
            store = "Redis" if is_copying else "database"
            raise CannotStart(
                f"The copy to this {store} has not finished. Run `dicehall admin copy` again."
            )


async def require_partners(redis: RedisClient, settings: Settings) -> list[str]:
    """The check before a start. Gives warnings, as when the database is away."""
    partners = Partners(redis, settings)
    try:
        if partners.database:
            await partners.redis_side.read()
            return await partners.database.inspect()
        await partners.require_no_database()
        return []
    except Unavailable as error:
        raise CannotStart(f"Cannot use Redis at {redis.topology}: {error.detail}") from None
    finally:
        await partners.close()


async def join(redis: RedisClient, database: Database | None) -> None:
    """Make these two partners, whatever each has noted. The database must have no guard."""
    redis_side = RedisSide(redis)
    partner, found = (await redis_side.read()).partner, Identity()
    if database:
        found = await database.read(identity.read)
        await database.write(identity.note_redis, partner.redis_id, found.redis_id)
    await redis_side.note_database(partner, found.id)


def _are_partners(partner: PartnerRecord, found: Identity) -> bool:
    return (found.id, found.redis_id) == (partner.database_id, partner.redis_id)


def _is_behind(found: Identity, seen: dict[int, int]) -> bool:
    return any(found.write_counts.get(counter, 0) < writes for counter, writes in seen.items())


def _code_for(partner: PartnerRecord, found: _Found | None) -> str:
    """An empty database goes by its place, since it gets an id while nodes start on it."""
    database = found and (found.identity.id if found.holds_play else found.place)
    both = f"{partner.redis_id} {partner.database_id} {partner.since_ms} {database}"
    return ids.as_text(hashlib.sha256(both.encode()).digest()[:5])


def _what_would_be_lost(partner: PartnerRecord, found: _Found | None) -> str:
    of_the_database = "Its tournaments, reports and older games would be lost."
    if found is None:
        return f"This Redis has a database, and no --database-url was given. {of_the_database}"
    had_one = partner.database_id or partner.met_in_format_3
    if had_one and found.identity.id != partner.database_id:
        kind = "another" if found.holds_play else "an empty one"
        return f"This Redis has a database, and {found.place} is {kind}. {of_the_database}"
    return (
        f"The database at {found.place} belongs with another Redis, and this one is empty, "
        "unrelated or replaced. The other's players, rooms and ratings would be lost."
    )
