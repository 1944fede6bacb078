"""What a change to a room is news of, and to whom."""

import hashlib
from collections.abc import Iterator
from datetime import datetime
from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from dicehall.rooms.outbox import Happening
from dicehall_engine import events
from dicehall_engine.room import Result, Room

NEWSWORTHY = (
    events.Created,
    events.Started,
    events.Scored,
    events.Stood,
    events.Resigned,
    events.Finished,
    events.RematchVoted,
)


class Facts(Struct, frozen=True):
    player_id: str
    external_id: str | None
    """Filled in as it is sent, so that none is left behind when a player is erased."""
    room_id: str
    round: int
    version: int
    deadline: datetime | UnsetType | None = UNSET
    result: Result | UnsetType = UNSET
    seats: tuple[int, ...] | UnsetType = UNSET


class News(Struct, frozen=True):
    """The body of a webhook."""

    type: Literal["invited", "turn", "finished", "rematch"]
    timestamp: datetime
    data: Facts

    @property
    def id(self) -> str:
        data = self.data
        occasion = (
            data.round if self.is_once_a_round else (data.version, self.timestamp.timestamp())
        )
        text = f"{self.type} {data.player_id} {data.room_id} {occasion}"
        return f"msg_{hashlib.sha256(text.encode()).hexdigest()[:32]}"

    @property
    def is_once_a_round(self) -> bool:
        return self.type == "rematch"


def news_of(change: Happening) -> Iterator[News]:
    before, room, at = change.before, change.room, change.room.updated_at
    about = room.id, room.round, room.version
    for event in change.events:
        if isinstance(event, events.Created):
            for player in room.invitees:
                yield News("invited", at, Facts(player, None, *about))
        elif isinstance(event, events.Finished):
            for player in before.people:
                seats = tuple(before.seats_of(player))
                facts = Facts(player, None, *about, result=event.result, seats=seats)
                yield News("finished", at, facts)
        elif isinstance(event, events.RematchVoted) and event.agree and room.status != "playing":
            for player in room.people - {seat.person for seat in room.seats if seat.wants_rematch}:
                yield News("rematch", at, Facts(player, None, *about))
    turn = room.turn if _turn_of(room) != _turn_of(before) else None
    if turn and (on_turn := room.seats[turn.seat].person):
        yield News("turn", at, Facts(on_turn, None, *about, deadline=turn.deadline))


def _turn_of(room: Room) -> tuple[int, int] | None:
    return (room.turn.seat, room.turn.number) if room.turn else None
