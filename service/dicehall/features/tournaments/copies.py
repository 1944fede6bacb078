"""A copy in Redis of each recent tournament's record, for a database that has been restored."""

from collections.abc import AsyncIterator

import msgspec

from dicehall.common import clock, ids
from dicehall.core import Core
from dicehall.core.jobs.servers import scan
from dicehall.core.rooms.deadlines import LONGEST_TOURNAMENT_WAIT
from dicehall.storage.client import Script

from .changes import key_of
from .records import Record

_KEEP = Script(__name__, "keep_copy")


async def keep(core: Core, record: Record) -> None:
    """For as long as any of its rooms can last."""
    lifetime_ms = (
        LONGEST_TOURNAMENT_WAIT.days * clock.DAY_MS + 1000 * core.settings.room_ttl_seconds
    )
    copy = record.tournament.version, msgspec.json.encode(record), lifetime_ms
    await core.redis.run(_KEEP, [key_of(record.id)], *copy, durable=True)


async def read_all(core: Core) -> AsyncIterator[Record]:
    async for some in scan(core.redis, key_of("?" * ids.ID_LENGTH)):
        for key in map(key_of, some):
            if copy := await core.redis.call(key, ("HGET", key, "record")):
                yield msgspec.json.decode(copy, type=Record)
