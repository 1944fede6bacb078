"""Conditions that several commands share."""

from ..errors import Forbidden, Illegal, Unknown
from ..room import Room, Seat, Turn


def require_seated(room: Room, player: str) -> list[int]:
    seats = room.seats_of(player)
    if not seats:
        raise Forbidden("not_seated", "You have no seat in this room. Join it with its invite.")
    return seats


def require_member(room: Room, player: str) -> None:
    if player not in room.members:
        require_seated(room, player)


def require_host(room: Room, player: str, action: str) -> None:
    if room.is_arranged:
        raise Forbidden("not_host", f"In a match or a tournament, nobody can {action}.")
    if player != room.host_player_id:
        raise Forbidden("not_host", f"Only the host can {action}.")


def require_seat(room: Room, number: int) -> Seat:
    if number not in range(len(room.seats)):
        raise Unknown("unknown_seat", f"This room's seats are 0 to {len(room.seats) - 1}.")
    return room.seats[number]


def require_not_closed(room: Room) -> None:
    if room.status == "closed":
        raise Illegal("room_closed", "This room is closed. Create a new one.")


def require_no_round(room: Room) -> None:
    require_not_closed(room)
    if room.status == "playing":
        raise Illegal("round_in_progress", "A round is being played. Wait until it ends.")


def require_turn(room: Room) -> Turn:
    if room.turn is None:
        advice = {
            "lobby": _awaited_in_lobby(room),
            "finished": "It has ended."
            if room.tournament
            else "Ask for a rematch to play another.",
        }.get(room.status, "The room is closed.")
        raise Illegal("not_playing", f"No round is being played. {advice}")
    return room.turn


def _awaited_in_lobby(room: Room) -> str:
    if not room.auto_start:
        return "The host must start the round first."
    if room.open_seats:
        seats = " and ".join(f"seat {number}" for number in room.open_seats)
        return f"It starts by itself, and is waiting for someone to join in {seats}."
    guests = (
        n for n, seat in enumerate(room.seats) if seat.person not in (None, room.host_player_id)
    )
    seats = " and ".join(f"seat {number}" for number in guests)
    return f"It starts by itself, and is waiting until {seats} can be seen to be connected."


def require_own_turn(room: Room, player: str | None) -> Turn:
    if player is not None:
        require_seated(room, player)
    turn = require_turn(room)
    if room.seats[turn.seat].player_id != player:
        raise Illegal("not_your_turn", f"It is seat {turn.seat}'s turn. Wait for yours.")
    return turn
