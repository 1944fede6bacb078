"""How other features hear of a room's changes, without the room knowing of them.

A commit may write to one Cluster slot only. So it leaves an entry beside the room for each consumer
that wants one, and a job hands those over in order. A consumer that fails holds up only itself.
"""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

import msgspec

from dicehall.common import clock, metrics
from dicehall.core.jobs.queues import Job
from dicehall.core.jobs.runner import Handler, Jobs
from dicehall.storage.client import RedisClient, Script
from dicehall_engine.events import Event
from dicehall_engine.room import Room

from . import keys
from .formats import RoomMetadata

_READ = Script(__name__, "read_outbox")
_CLEAR = Script(__name__, "clear_outbox")

_READ_AT_ONCE = 100


class RoomChange(msgspec.Struct, frozen=True):
    """One change to a room, about to be stored."""

    before: Room
    room: Room
    events: Sequence[Event]
    apps: Mapping[str, str]
    """The app of each player who belongs to one."""
    game_id: str | None = None
    """If it ends a round."""
    metadata: RoomMetadata | None = None

    @property
    def at_ms(self) -> int:
        return clock.to_ms(self.room.updated_at)


class Entry(msgspec.Struct, frozen=True):
    """A consumer adds the facts that it needs, since the room will have moved on."""

    version: int
    at_ms: int


class EntryWithRound(Entry, frozen=True, kw_only=True, omit_defaults=True):
    """An entry that outlasts its room, and to which the commit adds the round's events."""

    events: tuple[Event, ...] = ()
    """From the round's start through this change."""


_Entry = TypeVar("_Entry", bound=Entry)


class Outbox:
    def __init__(self, redis: RedisClient, jobs: Jobs) -> None:
        self._redis = redis
        self._jobs = jobs
        self._listeners: dict[type[Event], dict[str, Callable[[RoomChange], Entry | None]]] = (
            defaultdict(dict)
        )
        self._hand_overs: dict[str, Handler] = {}
        self._keepers_of_rounds: list[str] = []

    def add_consumer(
        self,
        name: str,
        *,
        on: Iterable[type[Event]],
        shape: type[_Entry],
        describe: Callable[[RoomChange], _Entry | None],
        consume: Callable[[str, _Entry], Awaitable[None]],
    ) -> None:
        """`describe` sees each change that has one of these events, and must do no I/O.

        `consume` then gets the room's id and the entry at least once, so it must be safe to repeat.
        The name and the shape are stored, and so are part of the format.
        """
        for event in on:
            self._listeners[event][name] = describe
        if issubclass(shape, EntryWithRound):
            self._keepers_of_rounds.append(name)
        self._hand_overs[name] = partial(self._hand_over, name, shape, consume)
        self._jobs.handle(name, self._hand_overs[name])

    async def hurry(self, name: str, room_id: str) -> None:
        """Wait until a consumer has had all of a room's entries."""
        while await self._redis.ask("EXISTS", keys.outbox(room_id, name)):
            await self._hand_overs[name](room_id)

    async def hurry_rounds(self, room_id: str) -> None:
        """For whoever is about to show a `game_id`, which must then lead to its game."""
        for name in self._keepers_of_rounds:
            await self.hurry(name, room_id)

    async def is_empty(self, room_id: str) -> bool:
        outboxes = [keys.outbox(room_id, name) for name in self._hand_overs]
        return not await self._redis.ask("EXISTS", *outboxes)

    def entries_for(self, room_change: RoomChange) -> dict[str, Entry]:
        listeners: dict[str, Callable[[RoomChange], Entry | None]] = {}
        for event in room_change.events:
            listeners |= self._listeners[type(event)]
        if not listeners:
            return {}
        entries = ((name, describe(room_change)) for name, describe in listeners.items())
        return {name: entry for name, entry in entries if entry}

    async def _hand_over(
        self,
        name: str,
        shape: type[Entry],
        consume: Callable[[str, Any], Awaitable[None]],
        room_id: str,
    ) -> int | None:
        job, key = Job(name, room_id), keys.outbox(room_id, name)
        waiting = await self._redis.run(_READ, [key], _READ_AT_ONCE, durable=True)
        for stored in waiting:
            entry = msgspec.json.decode(stored, type=shape)
            metrics.DUE_LATENESS.labels(name).observe((clock.now_ms() - entry.at_ms) / 1000)
            await consume(room_id, entry)
        has_more = await self._redis.run(_CLEAR, [key, job.queue], job.name, *waiting)
        return clock.now_ms() if has_more else None
