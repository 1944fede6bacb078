"""Taking an erased player out of a room, so that nobody waits for them and no seat names them."""

from msgspec import UNSET, UnsetType

from .. import commands, events
from .draft import Draft
from .invitations import decline
from .seating import leave, seat_name, shut


def erase(draft: Draft, player: str) -> None:
    if draft.room.status != "closed":
        if player in draft.room.invitees:
            decline(draft, player)
        for number in draft.room.seats_of(player):
            leave(draft, commands.Leave(player, number))
    if draft.room.status != "closed" and draft.room.host_player_id == player:
        _hand_over(draft)
    # A seat stays theirs in a closed room, and until the end of a round that they have left.
    for number, seat in enumerate(draft.room.seats):
        default = seat_name(None, seat.kind, number)
        if seat.player_id == player and seat.name != default:
            _change_seat(draft, number, default)


def _hand_over(draft: Draft) -> None:
    for number, seat in enumerate(draft.room.seats):
        if seat.person:
            return _change_seat(draft, number, seat.name, host=seat.person)
    return shut(draft)


def _change_seat(draft: Draft, seat: int, name: str | None, host: str | UnsetType = UNSET) -> None:
    draft.emit(
        events.SeatChanged(
            **draft.stamp(), seat=seat, name=name, difficulty=None, seed=None, host_player_id=host
        )
    )
