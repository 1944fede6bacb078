"""Loading rooms, and committing changes to them.

A round's end shows its secret, and a failover that undid the end would leave the round to go on
under that secret. So where replicas are awaited, such a change is *withheld*: it is not published,
and nobody is given the room, until they have it.
"""

import asyncio
import contextlib
import random
from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from dicehall.common import clock
from dicehall.common.batches import batches
from dicehall.common.errors import Unavailable
from dicehall.core.jobs.agenda import Agenda
from dicehall.core.jobs.queues import SCHEDULING, Job
from dicehall.storage.client import RedisClient, Script, lua
from dicehall.storage.formats import FORMAT, require_known
from dicehall.storage.partitions import partition_of
from dicehall_engine.errors import Unknown
from dicehall_engine.room import Room

from . import earlier_formats, formats, keys
from .formats import Cursor, Listing, MemoryUsage, RoomRecord
from .idempotency import Attempt
from .outbox import Entry, EntryWithRound
from .publications import Publication

_CONFIRMING = lua(__name__, "confirming")
_COMMITTING = SCHEDULING + _CONFIRMING + lua(__name__, "receipts")
_COMMIT = Script(__name__, "commit", uses=_COMMITTING)
_COMMIT_WHEN_FULL = Script(__name__, "commit", uses=_COMMITTING, even_when_full=True)
_CONFIRM = Script(__name__, "confirm", uses=_CONFIRMING)
_DELETE = Script(__name__, "delete_room")
_REVEAL = Script(__name__, "reveal")

_LOADED_AT_ONCE = 5
_STATE_FIELDS = ("format", "withheld", "record", "head", "revision", "account")


class StoredRoom(Struct, frozen=True):
    record: RoomRecord
    head: Cursor
    revision: str
    """Changes with every write, also one that adds no event."""
    memory: MemoryUsage
    receipts: bytes = b""
    """Those among which the receipt that was asked for would be."""


class Listed(NamedTuple):
    room_id: str
    listing: Listing
    members: set[str]


class Dropping(Struct, frozen=True):
    """The rounds that a room keeps no longer."""

    fields: list[str]
    kept_events: int


class Commit(Struct, kw_only=True):
    """Everything that one change writes."""

    record: RoomRecord
    memory: MemoryUsage
    events: list[bytes]
    view: bytes
    expires_ms: int
    receipt: bytes = b""
    turn_due_ms: int | None = None
    reschedules_turn: bool = False
    outbox: dict[str, Entry] = {}
    """An entry for each consumer that wants one."""
    ends_round: bool = False
    dropping: Dropping | None = None
    clears_away: bool = False
    """It is a step towards freeing memory, and so is stored even when Redis is full."""


class _Turn(Struct):
    job: str
    due_ms: int | None


class _Posting(Struct):
    job: str
    due_ms: int
    entry: str
    copied_events: int


class _Terms(Struct, kw_only=True, omit_defaults=True):
    """What `commit.lua` is told, besides the values that it stores."""

    parent: str
    commit: str
    version: int
    expires_ms: int
    channel: str
    dropped_through: int
    is_withheld: bool = False
    dropping: Dropping | None = None
    turn: _Turn | None = None
    postings: list[_Posting] = []


def room_not_found() -> Unknown:
    return Unknown("room_not_found", "There is no such room. Check the id; it may have expired.")


class RoomStore:
    def __init__(self, redis: RedisClient, agenda: Agenda) -> None:
        self._redis = redis
        self._agenda = agenda

    async def find(self, room_id: str, attempt: Attempt | None = None) -> StoredRoom | None:
        key = keys.room(room_id).state
        fields = (*_STATE_FIELDS, *(attempt.fields if attempt else ()))
        while True:
            reply = await self._redis.ask("HMGET", key, *fields)
            format, withheld, record, head, revision, memory, *receipts = reply
            if format is None:
                return None
            if require_known(format) < FORMAT:
                await earlier_formats.convert(self._redis, room_id)
                continue
            stored = StoredRoom(
                formats.decode_record(format, record),
                Cursor.parse(head.decode()),
                revision.decode(),
                formats.decode_memory(memory),
                b"".join(filter(None, receipts)),
            )
            if withheld:
                if not await self.confirm(stored):
                    continue
                await self._reveal(key, withheld)
            self._agenda.check_soon(room_id)
            return stored

    async def load(self, room_id: str, attempt: Attempt | None = None) -> StoredRoom:
        stored = await self.find(room_id, attempt)
        if stored is None:
            raise room_not_found()
        return stored

    async def find_rooms(self, room_ids: Sequence[str]) -> list[Room]:
        return [record.room for record in await self.find_records(room_ids)]

    async def find_records(self, room_ids: Sequence[str]) -> list[RoomRecord]:
        """Those that have not expired. A few at a time, since decoding them is not cheap."""
        records = []
        for some in batches(room_ids, _LOADED_AT_ONCE):
            found = await asyncio.gather(*map(self.find, some))
            records += [stored.record for stored in found if stored]
        return records

    async def listings(self, room_ids: Sequence[str]) -> list[Listed | None]:
        """None for a room that has expired."""
        states = (keys.room(room_id).state for room_id in room_ids)
        replies = await self._redis.ask_each("HMGET", states, "format", "listing", "seating")
        return [
            await self._listed(room_id, reply)
            for room_id, reply in zip(room_ids, replies, strict=True)
        ]

    async def _listed(self, room_id: str, reply: Any) -> Listed | None:
        if not isinstance(reply, Exception) and int(reply[0] or 0) == FORMAT:
            listing = formats.decode_listing(reply[1])
            return Listed(room_id, listing, {listing.host, *reply[2].decode().split(",")})
        stored = await self.find(room_id)
        room = stored.record.room if stored else None
        return Listed(room_id, Listing.of(room), room.members) if room else None

    async def commit(self, parent: StoredRoom | None, change: Commit) -> StoredRoom | None:
        """Store and publish the change. None if the room has moved on, or has its receipt."""
        room, commit = change.record.room, random.randbytes(4).hex()
        state = keys.room(room.id).state
        before = parent.head if parent else Cursor(0)
        head = Cursor(room.version, commit) if change.events else before
        seats_changed = parent is None or _is_reseated(parent.record.room, room)
        publication = Publication(before, head, seats_changed, change.view, change.events).encode()
        terms = _Terms(
            parent=parent.revision if parent else "",
            commit=commit,
            version=room.version,
            expires_ms=change.expires_ms,
            channel=self._redis.channel(state),
            dropped_through=change.record.dropped_through,
            is_withheld=change.ends_round and self._redis.awaits_replicas(state),
            dropping=change.dropping,
        )
        job_keys = _add_jobs(terms, change)
        if change.turn_due_ms is not None or change.outbox:
            self._agenda.announce(partition_of(room.id))
        is_stored = await self._redis.run(
            _COMMIT_WHEN_FULL if change.clears_away else _COMMIT,
            [*keys.room(room.id), *job_keys],
            formats.encode(terms),
            b"\n".join(change.events),
            publication,
            change.receipt,
            *_fields(change, head, seats_changed),
            durable=True,
        )
        if not is_stored:
            return None
        if terms.is_withheld:
            await self._reveal(state, publication)
        return StoredRoom(change.record, head, commit, change.memory)

    async def keep_until(self, room_id: str, at_ms: int) -> None:
        """Past its expiry, unless it changes first, for a job that will then delete it."""
        for key in keys.room(room_id):
            await self._redis.ask("PEXPIREAT", key, at_ms, "GT")

    async def delete(self, stored: StoredRoom) -> bool:
        """As if it had expired. False if it has changed since it was read."""
        room_id = stored.record.room.id
        own_keys = [*keys.room(room_id), keys.presence(room_id)]
        return bool(await self._redis.run(_DELETE, own_keys, stored.revision))

    async def confirm(self, stored: StoredRoom) -> bool:
        """Wait until the replicas have what was read. False if a failover has undone it."""
        state_and_log = keys.room(stored.record.room.id)
        if not self._redis.awaits_replicas(state_and_log[0]):
            return True
        return bool(await self._redis.run(_CONFIRM, state_and_log, *stored.head, durable=True))

    async def _reveal(self, state: str, publication: bytes) -> None:
        """If this fails, whoever next reads the room does it."""
        with contextlib.suppress(Unavailable):
            await self._redis.run(_REVEAL, [state], self._redis.channel(state), publication)


def _seating(room: Room) -> list[str]:
    return [seat.person or "" for seat in room.seats]


def _is_reseated(before: Room, after: Room) -> bool:
    return before.seats is not after.seats and _seating(before) != _seating(after)


def _fields(change: Commit, head: Cursor, seats_changed: bool) -> list[str | bytes]:
    room = change.record.room
    fields: dict[str, str | bytes] = {
        "head": str(head),
        "record": formats.encode(change.record),
        "account": formats.encode(change.memory),
        "listing": formats.encode(Listing.of(room)),
    }
    if seats_changed:
        fields |= {"format": str(FORMAT), "seating": ",".join(_seating(room))}
    if change.ends_round:
        fields[keys.round_fields(room.round).checkpoint] = formats.encode(room)
    return [part for pair in fields.items() for part in pair]


def _add_jobs(terms: _Terms, change: Commit) -> list[str]:
    """Gives the keys that the script needs for them. A plain move has none."""
    room = change.record.room
    if not (change.reschedules_turn or change.outbox or terms.is_withheld):
        return []
    now, turn_job = clock.to_ms(room.updated_at), keys.turn_job(room.id)
    # The turn's job reads the room, and so reveals what a node that has died left withheld.
    terms.turn = _Turn(turn_job.name, now if terms.is_withheld else change.turn_due_ms)
    job_keys = [turn_job.queue]
    for consumer, entry in change.outbox.items():
        job = Job(consumer, room.id)
        copied = room.version - room.started_version + 1 if isinstance(entry, EntryWithRound) else 0
        terms.postings.append(_Posting(job.name, now, formats.encode(entry).decode(), copied))
        job_keys += [keys.outbox(room.id, consumer), job.queue]
    return job_keys
