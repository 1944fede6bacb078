"""What a Redis knows of its database."""

from typing import NamedTuple

import msgspec

from dicehall.common import clock, ids
from dicehall.common.errors import Unavailable
from dicehall.core.jobs.servers import scan
from dicehall.storage.client import RedisClient, Script
from dicehall.storage.replies import as_dict

_READ = Script(__name__, "read_partner")
_SWAP = Script(__name__, "swap")
_SET = Script(__name__, "set")
_NOTE_WRITE = Script(__name__, "note_write")

_KEYS = PARTNER_KEY, _REPAIR_KEY, _COUNTS_KEY = [
    f"dicehall:{{stores}}:{name}" for name in ("partner", "repair", "write-counts")
]
_LACKING_KEY = "dicehall:{stores}:node-without-database"
_LACKING_NODE_GONE_MS = 5000
_LIFETIME_MS = 5 * 365 * clock.DAY_MS
# What format 3 left behind of the databases that it met.
_MET, _SETTINGS = "dicehall:surveyed:for-", "dicehall:settings"


class PartnerRecord(msgspec.Struct, frozen=True):
    redis_id: str
    database_id: str | None = None
    since_ms: int = 0
    met_in_format_3: list[str] = []
    had_one_in_format_3: bool = False
    """Even if it had not yet noted which."""


class RedisState(NamedTuple):
    partner: PartnerRecord
    repair: bytes | None
    """While the database awaits a repair, the id of the latest request for one."""
    write_counts: dict[int, int]


class RedisSide:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def read(self) -> RedisState:
        """A Redis that has no id is given one."""
        while True:
            partner, repair, counts = await self._redis.run(_READ, _KEYS, _LIFETIME_MS)
            if partner:
                seen = {int(counter): int(writes) for counter, writes in as_dict(counts).items()}
                return RedisState(msgspec.json.decode(partner, type=PartnerRecord), repair, seen)
            first = msgspec.json.encode(await self._first_record())
            await swap(self._redis, PARTNER_KEY, b"", first)

    async def note_database(self, before: PartnerRecord, database_id: str | None) -> None:
        """Unless the record has changed since it was read."""
        after = PartnerRecord(before.redis_id, database_id, clock.now_ms())
        await swap(self._redis, PARTNER_KEY, *map(msgspec.json.encode, (before, after)))

    async def note_write(self, counter: int, writes: int) -> None:
        await self._redis.run(_NOTE_WRITE, [_COUNTS_KEY], counter, writes, _LIFETIME_MS)

    async def ask_for_repair(self) -> None:
        await self._redis.run(_SET, [_REPAIR_KEY], ids.new_id(), _LIFETIME_MS)

    async def note_repair(self, request: bytes) -> None:
        """Unless another has been asked for since this one began."""
        await swap(self._redis, _REPAIR_KEY, request, b"")

    async def note_node_without_database(self) -> None:
        await self._redis.run(_SET, [_LACKING_KEY], clock.now_ms(), _LIFETIME_MS)

    async def ask_for_repair_after_such_nodes(self) -> bool:
        """Once the last has gone, since the database has none of their rounds and erasures."""
        seen_ms = await self._redis.call(_LACKING_KEY, ("GET", _LACKING_KEY))
        if not seen_ms or int(seen_ms) >= clock.now_ms() - _LACKING_NODE_GONE_MS:
            return False
        await self.ask_for_repair()
        await swap(self._redis, _LACKING_KEY, seen_ms, b"")
        return True

    async def _first_record(self) -> PartnerRecord:
        settings = await self._redis.call(_SETTINGS, ("GET", _SETTINGS))
        had_one = msgspec.json.decode(settings or b"{}").get("has_database", False)
        try:
            pattern = _MET + "?" * ids.ID_LENGTH
            met = [id async for some in scan(self._redis, pattern) for id in some]
        except Unavailable:
            # Without the right to SCAN, format 3 noted none either.
            met = []
        return PartnerRecord(ids.new_id(), met_in_format_3=met, had_one_in_format_3=had_one)


async def swap(redis: RedisClient, key: str, before: bytes, after: bytes) -> bool:
    return bool(await redis.run(_SWAP, [key], before, after, _LIFETIME_MS))
