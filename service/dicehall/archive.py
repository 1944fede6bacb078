"""A room's past: finished rounds, and the room as it was at any kept version."""

from bisect import bisect_right
from typing import NamedTuple

from msgspec.structs import replace

from dicehall_engine.errors import Illegal, Unknown
from dicehall_engine.events import Event, Finished
from dicehall_engine.history import replay
from dicehall_engine.room import Room

from .errors import Gone
from .store.formats import Cursor, Record
from .store.rooms import Entry, RoomStore


class Round(NamedTuple):
    before: Room
    """The room just before the round started."""
    events: list[Event]
    after: Room


class Archive:
    def __init__(self, rooms: RoomStore) -> None:
        self._rooms = rooms

    async def record_at(self, record: Record, version: int) -> tuple[Record, Cursor]:
        """The record with its room as it was at `version`, and that version's cursor."""
        # One event at least is replayed, because the cursor comes with it.
        last_round = record.first_kept_round - 1 + bisect_right(record.round_ends, version - 1)
        since, entries = await self._after_round(record.room.id, last_round, version)
        room = replay((entry.event for entry in entries), since)
        return replace(record, room=room), entries[-1].cursor

    async def finished_rounds(self, record: Record, after: int, limit: int) -> list[Room]:
        numbers = range(max(after + 1, record.first_kept_round), _last_finished(record) + 1)
        return await self._rooms.checkpoints(record.room.id, numbers[:limit])

    async def round(self, record: Record, number: int) -> Round:
        room = record.room
        if number == room.round and room.status == "playing":
            raise Illegal("round_in_progress", "This round is being played. Ask when it has ended.")
        if not 1 <= number <= _last_finished(record):
            raise Unknown("round_not_found", "No such round has been played in this room.")
        if number < record.first_kept_round:
            raise _no_longer_kept()
        end = record.round_ends[number - record.first_kept_round]
        since, entries = await self._after_round(room.id, number - 1, end)
        events = [entry.event for entry in entries]
        start = replay(events, since).started_version - events[0].version
        finish = next(n for n, event in enumerate(events) if isinstance(event, Finished))
        before, played = replay(events[:start], since), events[start : finish + 1]
        return Round(before, played, replay(played, before))

    async def _after_round(
        self, room_id: str, number: int, through: int
    ) -> tuple[Room | None, list[Entry]]:
        """The checkpoint after a round (none after round 0), and the events that follow it."""
        since = None
        if number:
            since = next(iter(await self._rooms.checkpoints(room_id, [number])), None)
        start = since.version + 1 if since else 1
        page = await self._rooms.read_log(room_id, start, through - start + 1)
        if page.first_kept > start or not page.entries:
            raise _no_longer_kept()
        return since, page.entries


def _last_finished(record: Record) -> int:
    return record.first_kept_round + len(record.round_ends) - 1


def _no_longer_kept() -> Gone:
    return Gone("round_gone", "That round was played, but the room keeps only its latest ones.")
