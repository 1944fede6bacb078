"""What a moderator's decision does to a room."""

from .. import commands, events
from .draft import Draft
from .endings import resign_seat
from .invitations import decline
from .seating import leave, seat_name


def eject(draft: Draft, player: str) -> None:
    """Leave nobody waiting for a player who may not play, and no round to start with them."""
    if draft.room.status == "lobby" and player in draft.room.invitees:
        decline(draft, player)
    for number in draft.room.seats_of(player):
        status, seat = draft.room.status, draft.room.seats[number]
        if status == "lobby":
            leave(draft, commands.Leave(player, number))
        elif status == "playing" and not seat.resigned:
            resign_seat(draft, number)
        elif status == "finished" and seat.wants_rematch:
            own = tuple(draft.room.seats_of(player))
            draft.emit(
                events.RematchVoted(**draft.stamp(), seat=number, seats=own, agree=False, seed=None)
            )


def rename(draft: Draft, command: commands.Rename) -> None:
    for number in draft.room.seats_of(command.player) if draft.room.status != "closed" else ():
        name = seat_name(command.name, "player", number)
        if draft.room.seats[number].name != name:
            draft.emit(
                events.SeatChanged(
                    **draft.stamp(), seat=number, name=name, difficulty=None, seed=None
                )
            )
