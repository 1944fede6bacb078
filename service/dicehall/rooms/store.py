"""Loading rooms, and committing changes to them."""

import asyncio
import random
from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from dicehall.common import clock
from dicehall.jobs.agenda import Agenda
from dicehall.jobs.queues import SCHEDULING, Job
from dicehall.storage.database import Database, Script
from dicehall.storage.formats import FIRST_FORMAT, require_known
from dicehall.storage.partitions import partition_of
from dicehall_engine.errors import Unknown
from dicehall_engine.room import Room

from . import formats, keys
from .formats import Account, Cursor, Listing, Record
from .publications import Publication

_COMMIT = Script(__name__, "commit", uses=SCHEDULING)
_COMMIT_WHEN_FULL = Script(__name__, "commit", uses=SCHEDULING, even_when_full=True)
_CONFIRM = Script(__name__, "confirm")

_LOADED_AT_ONCE = 5
_STATE_FIELDS = ("format", "writer", "record", "head", "revision", "account")


class Stored(Struct, frozen=True):
    record: Record
    head: Cursor
    revision: bytes
    """Changes with every write, also one that adds no event."""
    receipts: dict[str, bytes]
    """Those of some players only: one who is missing may have receipts that were not read."""
    account: Account
    format: int
    writer: int


class Listed(NamedTuple):
    room_id: str
    listing: Listing
    members: set[str]


class Commit(Struct, kw_only=True):
    """Everything that one change writes."""

    record: Record
    account: Account
    events: list[bytes]
    view: bytes
    expires_ms: int
    format: int = FIRST_FORMAT
    """The lowest that holds the change."""
    receipts: dict[str, bytes] = {}
    """By player."""
    turn_due_ms: int | None = None
    reschedules_turn: bool = False
    outbox: dict[str, bytes] = {}
    """An entry for each consumer that wants one."""
    ends_round: bool = False
    kept_events: int = 0
    """How much of the log is kept, if a round is dropped."""
    dropped_fields: tuple[str, ...] = ()
    clears_away: bool = False
    """It is a step towards freeing memory, and so is stored even when Redis is full."""


def room_not_found() -> Unknown:
    return Unknown("room_not_found", "There is no such room. Check the id; it may have expired.")


class RoomStore:
    def __init__(self, database: Database, agenda: Agenda) -> None:
        self._database = database
        self._agenda = agenda

    async def find(self, room_id: str, receipts_of: str | None = None) -> Stored | None:
        key = keys.room(room_id).state
        format, writer, record, head, revision, account, receipts = await self._database.call(
            key, ("HMGET", key, *_STATE_FIELDS, keys.receipts_field(receipts_of or ""))
        )
        if format is None:
            return None
        self._agenda.check_soon(room_id)
        return Stored(
            formats.decode_record(format, record),
            Cursor.parse(head.decode()),
            revision,
            {receipts_of: receipts or b""} if receipts_of else {},
            formats.decode_account(account or b"[]"),
            int(format),
            int(writer or format),
        )

    async def load(self, room_id: str, receipts_of: str | None = None) -> Stored:
        stored = await self.find(room_id, receipts_of)
        if stored is None:
            raise room_not_found()
        return stored

    async def find_rooms(self, room_ids: Sequence[str]) -> list[Room]:
        """Those that have not expired. A few at a time, since decoding them is not cheap."""
        rooms = []
        for start in range(0, len(room_ids), _LOADED_AT_ONCE):
            found = await asyncio.gather(*map(self.find, room_ids[start : start + _LOADED_AT_ONCE]))
            rooms += [stored.record.room for stored in found if stored]
        return rooms

    async def listings(self, room_ids: Sequence[str]) -> list[Listed | None]:
        """None for a room that has expired."""
        states = (keys.room(room_id).state for room_id in room_ids)
        replies = await self._database.ask_each("HMGET", states, "listing", "head", "seating")
        return [
            _listed(room_id, reply) or await self._listed_in_full(room_id)
            for room_id, reply in zip(room_ids, replies, strict=True)
        ]

    async def _listed_in_full(self, room_id: str) -> Listed | None:
        stored = await self.find(room_id)
        if stored is None:
            return None
        return Listed(room_id, _listing(stored.record.room), stored.record.room.members)

    async def commit(self, parent: Stored | None, change: Commit) -> Stored | None:
        """Store and publish the change; None if the room has moved on."""
        room, commit = change.record.room, random.randbytes(4).hex()
        state, log, _ = keys.room(room.id)
        format = max(change.format, require_known(parent.writer) if parent else FIRST_FORMAT)
        before = parent.head if parent else Cursor(0)
        head = Cursor(room.version, commit) if change.events else before
        seats_changed = parent is None or _is_reseated(parent.record.room, room)
        fields = _other_fields(change, seats_changed)
        if parent is None or format != parent.format:
            fields += ["format", str(format)]
        if change.turn_due_ms is not None or change.outbox:
            self._agenda.announce(partition_of(room.id))
        chores, keys_of_chores = _chores(change)
        stored = await self._database.run(
            _COMMIT_WHEN_FULL if change.clears_away else _COMMIT,
            [state, log, *keys_of_chores],
            parent.revision if parent else "",
            commit,
            str(head),
            formats.encode(change.record),
            formats.encode(change.account),
            formats.encode(_listing(room)),
            change.expires_ms,
            self._database.channel(state),
            Publication(before, head, seats_changed, change.view, change.events).encode(),
            chores,
            len(change.events),
            *change.events,
            *fields,
            durable=True,
        )
        if not stored:
            return None
        # Some that were known may be among the dropped fields.
        receipts = parent.receipts if parent and not change.dropped_fields else {}
        receipts = receipts | change.receipts
        return Stored(
            change.record, head, commit.encode(), receipts, change.account, format, format
        )

    async def confirm(self, stored: Stored) -> bool:
        """Wait until the replicas have what was read. False if a failover has undone it."""
        state_and_log = keys.room(stored.record.room.id)[:2]
        if not self._database.awaits_replicas(state_and_log[0]):
            return True
        return bool(await self._database.run(_CONFIRM, state_and_log, *stored.head, durable=True))


def _listing(room: Room) -> Listing:
    at_ms = clock.to_ms(room.updated_at)
    return Listing(
        room.version, at_ms, room.status, room.variant.id, room.mode, room.host_player_id
    )


def _listed(room_id: str, reply: Any) -> Listed | None:
    """An earlier release's node writes no listing, and leaves one that it finds out of date."""
    if isinstance(reply, Exception) or reply[0] is None:
        return None
    listing = formats.decode_listing(reply[0])
    if listing.version != int(reply[1].partition(b".")[0]):
        return None
    return Listed(room_id, listing, {listing.host, *reply[2].decode().split(",")})


def _seating(room: Room) -> list[str]:
    return [seat.person or "" for seat in room.seats]


def _is_reseated(before: Room, after: Room) -> bool:
    return before.seats is not after.seats and _seating(before) != _seating(after)


def _other_fields(change: Commit, seats_changed: bool) -> list[str | bytes]:
    room = change.record.room
    fields: list[str | bytes] = []
    for player, receipts in change.receipts.items():
        fields += [keys.receipts_field(player), receipts]
    if seats_changed:
        fields += ["seating", ",".join(_seating(room))]
    if change.ends_round:
        fields += [keys.round_fields(room.round).checkpoint, formats.encode(room)]
    return fields


def _chores(change: Commit) -> tuple[bytes, list[str]]:
    """What the script must do besides, and its keys for that. A plain move has none."""
    if not (change.reschedules_turn or change.outbox or change.dropped_fields):
        return b"", []
    room = change.record.room
    jobs = {Job(name, room.id): entry for name, entry in change.outbox.items()}
    chores = {
        "dropped_fields": change.dropped_fields,
        "kept_events": change.kept_events,
        "turn_job": keys.turn_job(room.id).name,
        "turn_due": change.turn_due_ms,
        "posted": [{"job": job.name, "entry": entry.decode()} for job, entry in jobs.items()],
        "now": clock.to_ms(room.updated_at),
    }
    outboxes = [key for job in jobs for key in (keys.outbox(room.id, job.kind), job.queue)]
    return formats.encode(chores), [keys.room(room.id).turns, *outboxes]
