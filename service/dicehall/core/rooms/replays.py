"""A room's past: finished rounds, and the room as it was at any kept version."""

import re
from bisect import bisect_right
from collections.abc import AsyncIterator
from typing import NamedTuple

from msgspec.structs import replace

from dicehall.common.errors import Gone
from dicehall_engine.errors import Illegal, Unknown
from dicehall_engine.events import Event, Finished, Started
from dicehall_engine.history import apply, replay
from dicehall_engine.room import Room

from .formats import Cursor, RoomRecord, encode
from .log import Log, Logged

_PAGE_SIZE = 200
_PLAYER_ID = re.compile(rb'"(?:player_id|host_player_id|reserved_for)":"([a-z2-7]{24})"')


class Round(NamedTuple):
    before: Room
    """The room just before the round started."""
    events: list[Event]
    after: Room


class Replays:
    def __init__(self, log: Log) -> None:
        self._log = log

    async def record_at(self, record: RoomRecord, version: int) -> tuple[RoomRecord, Cursor]:
        """The record with its room as it was at `version`, and that version's cursor."""
        # One event at least is replayed, because the cursor comes with it.
        last_round = record.first_kept_round - 1 + bisect_right(record.round_ends, version - 1)
        room = await self._checkpoint(record.room.id, last_round)
        async for entries in self._log_after(room, record.room.id, version):
            room = replay((entry.event for entry in entries), room)
            if room.version == version:
                return replace(record, room=room), entries[-1].cursor
        raise _no_longer_kept()

    async def finished_rounds(self, record: RoomRecord, after: int, limit: int) -> list[Room]:
        numbers = range(max(after + 1, record.first_kept_round), _last_finished(record) + 1)
        return await self._log.checkpoints(record.room.id, numbers[:limit])

    async def round(self, record: RoomRecord, number: int) -> Round:
        room = record.room
        if number == room.round and room.status == "playing":
            raise Illegal("round_in_progress", "This round is being played. Ask when it has ended.")
        if not 1 <= number <= _last_finished(record):
            raise Unknown("round_not_found", "No such round has been played in this room.")
        if number < record.first_kept_round:
            raise _no_longer_kept()
        end = record.round_ends[number - record.first_kept_round]
        before, played = None, []
        after = await self._checkpoint(room.id, number - 1)
        async for entries in self._log_after(after, room.id, end):
            for event in (entry.event for entry in entries):
                if isinstance(event, Started):
                    before = after
                after = apply(after, event)
                if before:
                    played.append(event)
                    if isinstance(event, Finished):
                        return Round(before, played, after)
        raise _no_longer_kept()

    async def everyone_named_in(self, room: Room) -> set[str]:
        """In the room as it is, or in what is kept of its past."""
        page = await self._log.read(room.id, 1, room.version)
        before = await self._checkpoint(room.id, page.record.first_kept_round - 1)
        text = b"".join([encode([room, before]), *(entry.json for entry in page.entries)])
        return {found.decode() for found in _PLAYER_ID.findall(text)}

    async def _checkpoint(self, room_id: str, number: int) -> Room | None:
        """The room just after a round. There is none after round 0."""
        return next(iter(await self._log.checkpoints(room_id, [number] if number else [])), None)

    async def _log_after(
        self, since: Room | None, room_id: str, through: int
    ) -> AsyncIterator[list[Logged]]:
        for start in range(since.version + 1 if since else 1, through + 1, _PAGE_SIZE):
            page = await self._log.read(room_id, start, min(through - start + 1, _PAGE_SIZE))
            if page.first_kept > start or not page.entries:
                raise _no_longer_kept()
            yield page.entries


def _last_finished(record: RoomRecord) -> int:
    return record.first_kept_round + len(record.round_ends) - 1


def _no_longer_kept() -> Gone:
    return Gone("round_gone", "That round was played, but the room keeps only its latest ones.")
