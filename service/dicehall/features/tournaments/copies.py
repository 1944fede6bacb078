"""Copies in Redis of recent tournaments' records and entries, for a database that is restored."""

from collections.abc import AsyncIterator
from typing import NamedTuple

import msgspec

from dicehall.common import clock, ids
from dicehall.core import Core
from dicehall.core.jobs.servers import scan
from dicehall.core.rooms.deadlines import LONGEST_TOURNAMENT_WAIT
from dicehall.storage.client import Script

from .changes import key_of
from .entries import State
from .records import Record

_KEEP = Script(__name__, "keep_copy")
_KEEP_ENTRY = Script(__name__, "keep_entry")
_ANY_ID = "?" * ids.ID_LENGTH


class EntryCopy(NamedTuple):
    tournament: str
    number: int
    """The entrant's, which gives the order of entry."""
    changed_ms: int
    state: State
    first_round: int = 1
    removed_by: str = ""


async def keep(core: Core, record: Record) -> None:
    copy = record.tournament.version, msgspec.json.encode(record), _lifetime_ms(core)
    await core.redis.run(_KEEP, [key_of(record.id)], *copy, durable=True)


async def keep_entry(core: Core, player: str, entry: EntryCopy) -> None:
    copy = msgspec.json.encode(entry), clock.now_ms(), _lifetime_ms(core)
    await core.redis.run(_KEEP_ENTRY, [_entries_key(player)], *copy)


async def forget_entries(core: Core, player: str) -> None:
    await core.redis.ask("DEL", _entries_key(player), durable=True)


async def all_records(core: Core) -> AsyncIterator[Record]:
    async for some in scan(core.redis, key_of(_ANY_ID)):
        for key in map(key_of, some):
            if copy := await core.redis.ask("HGET", key, "record"):
                yield msgspec.json.decode(copy, type=Record)


async def all_entries(core: Core) -> AsyncIterator[tuple[str, list[EntryCopy]]]:
    """Each player, with their entries as they last were."""
    async for some in scan(core.redis, _entries_key(_ANY_ID)):
        for player in some:
            key = _entries_key(player)
            changes = await core.redis.ask("ZRANGE", key, 0, -1)
            copies = [msgspec.json.decode(each, type=EntryCopy) for each in changes]
            copies.sort(key=lambda each: (each.changed_ms, each.removed_by))
            yield player, list({each.tournament: each for each in copies}.values())


def _entries_key(player: str) -> str:
    return f"dicehall:{{{player}}}:entries"


def _lifetime_ms(core: Core) -> int:
    """As long as any room of a tournament can last."""
    return LONGEST_TOURNAMENT_WAIT.days * clock.DAY_MS + 1000 * core.settings.room_ttl_seconds
