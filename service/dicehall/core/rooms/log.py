"""A room's events and checkpoints. Every reader of the past comes here, packed rounds or not."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any, NamedTuple

from dicehall.common.errors import Gone
from dicehall.storage.client import RedisClient, Script
from dicehall.storage.formats import FORMAT
from dicehall_engine.events import Event
from dicehall_engine.room import Room

from . import formats, keys
from .formats import Cursor, RoomRecord
from .packs import Pack, checkpoint_in
from .store import RoomStore, room_not_found

_READ = Script(__name__, "read_log")

_TRIES = 3


class Logged(NamedTuple):
    cursor: Cursor
    json: bytes

    @property
    def event(self) -> Event:
        event: Event = formats.decode_event(self.json)
        return event


class LogPage(NamedTuple):
    """A room and some of its events, as they were at one instant."""

    record: RoomRecord
    head: Cursor
    first_kept: int
    """The oldest version that is kept, or any that is kept and is not after the page's start."""
    entries: list[Logged]

    def continues(self, cursor: Cursor) -> bool:
        """Whether this page, read from the cursor on, follows it in the history it came from."""
        if cursor.commit:
            return bool(self.entries) and self.entries[0].cursor == cursor
        return self.first_kept - 1 <= cursor.version <= self.head.version


class Log:
    def __init__(self, redis: RedisClient, rooms: RoomStore) -> None:
        self._redis = redis
        self._rooms = rooms

    async def read(self, room_id: str, start: int, count: int) -> LogPage:
        """Up to `count` events from version `start`, or from the first that is still kept."""
        for _ in range(_TRIES):
            if page := await self._read(room_id, start, count):
                return page
        raise _damaged()

    async def checkpoints(self, room_id: str, rounds: Sequence[int]) -> list[Room]:
        """The room as it was just after each of these rounds, where that is still kept."""
        if not rounds:
            return []
        stored = await self._fields(room_id, [f for n in rounds for f in keys.round_fields(n)])
        return list(filter(None, map(checkpoint_in, stored[::2], stored[1::2])))

    async def _read(self, room_id: str, start: int, count: int) -> LogPage | None:
        """None if a pack is missing, as when it was dropped meanwhile."""
        record, head, first_kept, unpacked = await self._read_unpacked(room_id, start, count)
        if count and first_kept - 1 not in (record.dropped_through, *record.round_ends):
            raise _damaged()
        wanted = _packed_rounds(record, start, first_kept, count)
        lines: list[bytes] = []
        for number, end in wanted:
            (packed,) = await self._fields(room_id, [keys.round_fields(number).pack])
            if packed is None:
                return None
            own = Pack.decode(packed).lines
            if number == wanted[0][0]:
                first_kept = end - len(own) + 1
                own = own[max(start - first_kept, 0) :]
            if len(lines := lines + own) >= count:
                break
        entries = []
        for version, line in enumerate((lines + unpacked)[:count], max(start, first_kept)):
            commit, _, event = line.partition(b" ")
            entries.append(Logged(Cursor(version, commit.decode()), event))
        return LogPage(record, head, first_kept, entries)

    async def _read_unpacked(
        self, room_id: str, start: int, count: int
    ) -> tuple[RoomRecord, Cursor, int, list[bytes]]:
        while reply := await self._redis.run(_READ, keys.room(room_id), start, count):
            format, withheld, stored, head, first, lines = reply
            if int(format) == FORMAT and not withheld:
                record = formats.decode_record(format, stored)
                return record, Cursor.parse(head.decode()), first, lines
            # Loading converts a room, and reveals what is withheld.
            await self._rooms.load(room_id)
        raise room_not_found()

    async def _fields(self, room_id: str, names: list[str]) -> Any:
        return await self._redis.ask("HMGET", keys.room(room_id).state, *names)


def _packed_rounds(
    record: RoomRecord, start: int, first_unpacked: int, count: int
) -> list[tuple[int, int]]:
    """The number and last version of each packed round, from the one that holds `start`."""
    ends = record.round_ends if count else ()
    places = range(bisect_left(ends, start), bisect_left(ends, first_unpacked))
    return [(record.first_kept_round + place, ends[place]) for place in places]


def _damaged() -> Gone:
    return Gone("log_damaged", "Redis has lost some of this room's past. Tell the operator.")
