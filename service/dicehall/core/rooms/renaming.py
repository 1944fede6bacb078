"""Replacing one player's names throughout a room's past, and in an erasure their id too.

The id then gives way to a *stand-in*, which is the same throughout one room, so that its log still
replays. Seeds stay as they are, since the dice follow from them.
"""

from collections.abc import Iterable
from typing import TypeVar

from msgspec import UNSET
from msgspec.structs import replace

from dicehall_engine import events
from dicehall_engine.events import Event
from dicehall_engine.room import Occupant
from dicehall_engine.rules.seating import seat_name

from . import formats

_Seat = TypeVar("_Seat", bound=Occupant)

_SEATING_EVENTS = tuple(
    b'{"type":"%b"' % each for each in (b"created", b"joined", b"seat_changed", b"seats_dropped")
)


class Renamer:
    """It must be given the past in order, since a renaming names only its seat."""

    def __init__(self, player: str, stand_in: str, name: str | None = None) -> None:
        """With no `name`, each seat gets its default."""
        self._name = name
        self._ids = player.encode(), stand_in.encode()
        self._stand_in = stand_in
        self._own_seats: set[int] = set()

    def checkpoint(self, stored: bytes) -> bytes:
        stored = stored.replace(*self._ids)
        room = formats.decode_checkpoint(stored)
        seats = self._seats(room.seats)
        return stored if seats == room.seats else formats.encode(replace(room, seats=seats))

    def line(self, stored: bytes) -> bytes:
        stored = stored.replace(*self._ids)
        commit, _, json = stored.partition(b" ")
        if not json.startswith(_SEATING_EVENTS):
            return stored
        event = formats.decode_event(json)
        renamed = self._event(event)
        return stored if renamed == event else b"%b %b" % (commit, formats.encode(renamed))

    def _event(self, event: Event) -> Event:
        if isinstance(event, events.Created):
            return replace(event, seats=self._seats(event.seats))
        if isinstance(event, events.SeatsDropped):
            staying = self._own_seats - set(event.seats)
            self._own_seats = {own - sum(each < own for each in event.seats) for own in staying}
            return event
        assert isinstance(event, events.Joined | events.SeatChanged)
        if isinstance(event, events.Joined) and event.player_id == self._stand_in:
            self._own_seats.add(event.seat)
        elif isinstance(event, events.Joined) or event.kind:
            self._own_seats.discard(event.seat)
        return (
            replace(event, name=self._name_in(event.seat))
            if event.seat in self._own_seats
            else event
        )

    def _seats(self, seats: Iterable[_Seat]) -> tuple[_Seat, ...]:
        numbered = list(enumerate(seats))
        self._own_seats = {n for n, seat in numbered if seat.player_id == self._stand_in}
        return tuple(self._seat(number, seat) for number, seat in numbered)

    def _seat(self, number: int, seat: _Seat) -> _Seat:
        if seat.reserved_for == self._stand_in:
            return replace(seat, reserved_name=self._name or UNSET)
        return replace(seat, name=self._name_in(number)) if number in self._own_seats else seat

    def _name_in(self, seat: int) -> str:
        return seat_name(None, "player", seat, self._name)
