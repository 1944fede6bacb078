"""Giving up a reserved seat. Taking one is a join like any other."""

from collections.abc import Iterable

from .. import events
from ..errors import Forbidden
from .draft import Draft
from .guards import require_not_closed


def decline(draft: Draft, player: str) -> None:
    seats = draft.room.open_seats_for(player)
    if not seats:
        raise Forbidden("not_invited", "No seat in this room is reserved for you.")
    require_not_closed(draft.room)
    draft.emit(events.Declined(**draft.stamp(), seat=seats[0], player_id=player, withdrawn=False))


def withdraw(draft: Draft, seats: Iterable[int]) -> None:
    require_not_closed(draft.room)
    for seat in seats:
        if player := draft.room.seats[seat].reserved_for:
            draft.emit(
                events.Declined(**draft.stamp(), seat=seat, player_id=player, withdrawn=True)
            )
