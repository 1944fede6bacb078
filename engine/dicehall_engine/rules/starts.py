"""The ways in which a round begins."""

from .. import commands, events
from ..errors import Illegal
from ..fairness import check_seed
from ..room import Room
from .draft import Draft
from .guards import require_host, require_no_round, require_seated
from .invitations import withdraw


def start(draft: Draft, command: commands.Start) -> None:
    seed = check_seed(command.seed)
    room, host = draft.room, command.player
    require_host(room, host, "start the round")
    require_no_round(room)
    if command.drop_open_seats and room.open_seats and room.people:
        withdraw(draft, room.open_seats)
        draft.emit(events.SeatsDropped(**draft.stamp(), seats=tuple(room.open_seats)))
        room = draft.room
    _require_full(room)
    if room.status == "finished" and _undecided(room) - {host}:
        raise Illegal("rematch_not_agreed", "Everyone must agree to a new round. Use the rematch.")
    if absent := _absent_guests(draft):
        raise Illegal("players_not_connected", f"Wait for seats {absent} to connect.")
    _begin(draft, dict.fromkeys(room.seats_of(host), seed) if seed is not None else {})


def start_if_automatic(draft: Draft) -> None:
    if awaits_only_presence(draft.room) and not _absent_guests(draft):
        _begin(draft, {})


def awaits_only_presence(room: Room) -> bool:
    """Whether the room will start by itself as soon as everyone is connected."""
    return room.auto_start and room.status == "lobby" and not room.open_seats


def rematch(draft: Draft, command: commands.Rematch) -> None:
    seed = check_seed(command.seed)
    room = draft.room
    seats = _voting_seats(room, command.player)
    _require_full(room)
    if room.result is None:
        raise Illegal("not_playing", "No round has been played yet. The host starts the first.")
    draft.emit(
        events.RematchVoted(
            **draft.stamp(), seat=seats[0], seats=tuple(seats), agree=command.agree, seed=seed
        )
    )
    if not _undecided(draft.room):
        _begin(draft, {})


def withdraw_rematch(draft: Draft, command: commands.WithdrawRematch) -> None:
    seats = _voting_seats(draft.room, command.player)
    if draft.room.seats[seats[0]].wants_rematch is not None:
        draft.emit(events.RematchWithdrawn(**draft.stamp(), seat=seats[0], seats=tuple(seats)))


def _voting_seats(room: Room, player: str) -> list[int]:
    seats = require_seated(room, player)
    if room.tournament:
        raise Illegal("no_rematch", "A tournament's room has one round.")
    require_no_round(room)
    return seats


def _require_full(room: Room) -> None:
    if room.open_seats:
        raise Illegal("seats_open", f"Seats {room.open_seats} are open. Share the invite link.")


def _undecided(room: Room) -> set[str]:
    return {seat.person for seat in room.seats if seat.person and not seat.wants_rematch}


def _absent_guests(draft: Draft) -> list[int]:
    if draft.room.is_arranged or draft.room.pace == "correspondence":
        return []
    host = draft.room.host_player_id
    return [
        number
        for number, seat in enumerate(draft.room.seats)
        if seat.person and seat.person != host and not draft.is_connected(seat.person)
    ]


def _begin(draft: Draft, late_seeds: dict[int, str]) -> None:
    room = draft.room
    number = room.round + 1 if room.started_version else room.round
    rotates = room.variant.options["first_seat"] == "rotate"
    draft.emit(
        events.Started(
            version=room.version + 1,
            round=number,
            at=draft.now,
            seat=(number - 1) % len(room.seats) if rotates else 0,
            commitment=room.fairness.open_commitment,
            seeds=tuple(late_seeds.get(n, seat.next_seed) for n, seat in enumerate(room.seats)),
        )
    )
