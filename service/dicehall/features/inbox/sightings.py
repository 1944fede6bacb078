"""What an inbox needs to know of a room, read from the room's public view."""

from datetime import datetime
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct

from dicehall.common import clock
from dicehall_engine.room import Status, TournamentRound

Role = Literal["room", "invitation"]


class _Seat(Struct):
    player_id: str | None
    left: bool
    wants_rematch: bool | None
    reserved_for: str | None = None


class _Room(Struct):
    id: str
    version: int
    status: Status
    host_player_id: str
    seats: list[_Seat]
    expires_at: datetime
    matched: bool = False
    tournament: TournamentRound | None = None


class Sighting(NamedTuple):
    room_id: str
    version: int
    role: Role | None
    """What the room is to the player, and so the type of the message that shows it."""
    needs_attention: bool
    expires_ms: int


_decode = msgspec.json.Decoder(_Room).decode


def sight(view: bytes, player: str) -> Sighting:
    room = _decode(view)
    others_ask = any(seat.wants_rematch and seat.player_id != player for seat in room.seats)
    needs_attention = room.status != "closed" and (room.status != "finished" or others_ask)
    expires_ms = clock.to_ms(room.expires_at)
    return Sighting(room.id, room.version, _role(room, player), needs_attention, expires_ms)


def _role(room: _Room, player: str) -> Role | None:
    if room.status != "closed" and any(seat.reserved_for == player for seat in room.seats):
        return "invitation"
    is_seated = any(seat.player_id == player and not seat.left for seat in room.seats)
    is_host = room.host_player_id == player and not (room.matched or room.tournament)
    return "room" if is_seated or is_host else None
