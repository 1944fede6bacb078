"""Sitting down, getting up and closing the room."""

from collections.abc import Iterable
from itertools import chain, count

from msgspec import UNSET

from .. import commands, events
from ..errors import Forbidden, Illegal, Malformed
from ..fairness import check_seed
from ..names import check_person_name, match_name
from ..room import DIFFICULTIES, Person, Room, Seat, SeatKind
from .draft import Draft
from .endings import finish, resign_seat
from .guards import (
    require_host,
    require_member,
    require_no_round,
    require_not_closed,
    require_seat,
)
from .invitations import withdraw
from .starts import start_if_automatic

COMPUTER_NAME = "Computer"
DEFAULT_DIFFICULTY = "medium"


def seat_name(typed: str | None, kind: SeatKind, number: int, usual: str | None = None) -> str:
    default = COMPUTER_NAME if kind == "computer" else f"Player {number + 1}"
    return check_person_name(typed) or usual or default


def free_computer_name(taken: Iterable[str | None]) -> str:
    names = set(taken)
    numbered = (f"{COMPUTER_NAME} {number}" for number in count(2))
    return next(name for name in chain([COMPUTER_NAME], numbered) if name not in names)


def join(draft: Draft, command: commands.Join) -> None:
    room, seed = draft.room, check_seed(command.seed)
    check_person_name(command.name)
    require_not_closed(room)
    if own := room.seats_of(command.player):
        _return_to(draft, own, seed)
    elif seats := room.open_seats_for(command.player) or _seats_for_anyone(room):
        person = draft.person or Person()
        draft.emit(
            events.Joined(
                **draft.stamp(),
                seat=seats[0],
                player_id=command.player,
                name=seat_name(command.name, "player", seats[0], person.name),
                seed=seed,
                bot=person.bot or UNSET,
            )
        )
    else:
        raise Illegal("room_full", "Every seat is taken or reserved. You can still watch the room.")
    start_if_automatic(draft)


def _seats_for_anyone(room: Room) -> list[int]:
    return [] if room.tournament else room.open_seats_for(None)


def _return_to(draft: Draft, own: list[int], seed: str | None) -> None:
    if seed is None or draft.room.status == "playing":
        return
    for number in own:
        seat = draft.room.seats[number]
        if seat.next_seed != seed:
            draft.emit(
                events.SeatChanged(
                    **draft.stamp(), seat=number, name=seat.name, difficulty=None, seed=seed
                )
            )


def change_seat(draft: Draft, command: commands.ChangeSeat) -> None:
    room = draft.room
    require_member(room, command.player)
    seat = require_seat(room, command.seat)
    name = seat.name if command.name is None else seat_name(command.name, seat.kind, command.seat)
    difficulty = seat.difficulty
    if command.difficulty is not None:
        difficulty = match_name(command.difficulty, DIFFICULTIES, "difficulty")
    if seat.kind == "computer":
        require_host(room, command.player, "change a computer's seat")
    elif seat.person != command.player:
        raise Forbidden("not_your_seat", "You can change only a seat of your own.")
    elif difficulty is not None:
        raise Illegal("not_a_computer", "Only a computer's seat has a difficulty.")
    require_not_closed(room)
    if (name, difficulty) != (seat.name, seat.difficulty):
        draft.emit(
            events.SeatChanged(
                **draft.stamp(), seat=command.seat, name=name, difficulty=difficulty, seed=None
            )
        )


def give_to_computer(draft: Draft, command: commands.ChangeSeat) -> None:
    room = draft.room
    require_host(room, command.player, "give a seat to a computer")
    seat = require_seat(room, command.seat)
    if seat.kind == "computer":
        return change_seat(draft, command)
    name = check_person_name(command.name) or free_computer_name(each.name for each in room.seats)
    difficulty = match_name(command.difficulty or DEFAULT_DIFFICULTY, DIFFICULTIES, "difficulty")
    require_no_round(room)
    if seat.kind != "open":
        raise Illegal("seat_taken", "Someone has this seat. Remove them first.")
    if not room.people and room.open_seats == [command.seat]:
        raise Malformed("invalid_seats", "A room needs a seat that is not a computer's.")
    withdraw(draft, [command.seat])
    draft.emit(
        events.SeatChanged(
            **draft.stamp(),
            seat=command.seat,
            name=name,
            difficulty=difficulty,
            seed=None,
            kind="computer",
        )
    )
    return start_if_automatic(draft)


def leave(draft: Draft, command: commands.Leave) -> None:
    room = draft.room
    require_member(room, command.player)
    seat = require_seat(room, command.seat)
    removed = seat.person != command.player
    if removed:
        _require_removable(room, command.player, seat)
    require_not_closed(room)
    if seat.reserved_for:
        withdraw(draft, [command.seat])
        return
    if room.status == "playing" and not seat.resigned:
        resign_seat(draft, command.seat)
    host = _host_without(room, command.seat)
    draft.emit(
        events.Left(
            **draft.stamp(),
            seat=command.seat,
            player_id=seat.player_id,
            removed=removed,
            host_player_id=host or room.host_player_id,
        )
    )
    if host is None:
        shut(draft)


def _require_removable(room: Room, player: str, seat: Seat) -> None:
    require_host(room, player, "remove someone else")
    require_no_round(room)
    if seat.kind == "open" and not seat.reserved_for:
        raise Illegal("seat_empty", "This seat is already open.")


def _host_without(room: Room, vacated: int) -> str | None:
    """Who is host once a seat is given up, or None if that was the last person."""
    staying = [seat.person for n, seat in enumerate(room.seats) if seat.person and n != vacated]
    host = room.host_player_id
    if room.seats[vacated].person != host or host in staying:
        return host
    return staying[0] if staying else None


def close(draft: Draft, command: commands.Close) -> None:
    room = draft.room
    require_host(room, command.player, "close the room")
    require_not_closed(room)
    playing = room.contenders if room.status == "playing" else []
    if any(room.seats[seat].person not in (None, command.player) for seat in playing):
        raise Illegal("round_in_progress", "Someone else is mid-round. Wait, or leave your seat.")
    for seat in room.seats_of(command.player):
        if seat in playing and draft.room.status == "playing":
            resign_seat(draft, seat)
    shut(draft)


def shut_if_match_is_broken(draft: Draft) -> None:
    """Nobody could ever take an arranged room's seat once it has been given up."""
    room = draft.room
    if room.is_arranged and room.status == "lobby" and room.open_seats_for(None):
        shut(draft)


def shut(draft: Draft) -> None:
    require_not_closed(draft.room)
    if draft.room.status == "playing":
        finish(draft, "abandoned")
    draft.emit(events.Closed(**draft.stamp()))
