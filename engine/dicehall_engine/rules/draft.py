"""A change in the making."""

from collections.abc import Mapping
from datetime import datetime
from typing import TypedDict

from msgspec import Struct

from ..events import Event
from ..history import apply
from ..room import Person, Room

Presence = Mapping[str, datetime]
"""For each player, the time until which they count, or counted, as connected."""


class Change(Struct, frozen=True):
    """A decision: the new room, the events that led to it, and the secret to keep with it."""

    room: Room
    events: tuple[Event, ...]
    secret: bytes


class Stamp(TypedDict):
    version: int
    round: int
    at: datetime


class Draft(Struct):
    room: Room
    now: datetime
    secret: bytes
    fresh_secret: bytes | None = None
    presence: Presence | None = None
    person: Person | None = None
    events: list[Event] = []

    def stamp(self) -> Stamp:
        return {"version": self.room.version + 1, "round": self.room.round, "at": self.now}

    def emit(self, event: Event) -> None:
        self.room = apply(self.room, event)
        self.events.append(event)

    def connected_until(self, player: str) -> datetime | None:
        return self.now if self.presence is None else self.presence.get(player)

    def is_connected(self, player: str) -> bool:
        until = self.connected_until(player)
        return until is not None and until >= self.now

    def change(self) -> Change:
        return Change(self.room, tuple(self.events), self.secret)
