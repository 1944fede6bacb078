"""What the others can do when, with no clock, the person on turn has gone."""

from datetime import datetime

from msgspec import UNSET

from .. import commands
from ..errors import Illegal
from ..room import Room, Turn
from .draft import Draft
from .endings import finish
from .guards import require_member, require_seated, require_turn
from .moves import end_turn_unplayed

_FEWEST_TO_SKIP = 3


def abandon(draft: Draft, command: commands.Abandon) -> None:
    require_member(draft.room, command.player)
    _require_gone(draft, command)
    finish(draft, "abandoned", next(iter(draft.room.seats_of(command.player)), UNSET))


def skip(draft: Draft, command: commands.Skip) -> None:
    room = draft.room
    own = [seat for seat in require_seated(room, command.player) if seat in room.contenders]
    turn = require_turn(room)
    if not allows_skips(room):
        raise Illegal(
            "player_not_gone",
            "A turn can be skipped only in a live room with no clock, while three or more people "
            "are still playing.",
        )
    if not own:
        raise Illegal("player_not_gone", "You have resigned. Only those who play on can skip.")
    _require_gone(draft, command)
    end_turn_unplayed(draft, turn, skipped_by=own[0])


def allows_skips(room: Room) -> bool:
    people = {room.seats[seat].person for seat in room.contenders} - {None}
    return room.pace == "live" and room.turn_seconds is None and len(people) >= _FEWEST_TO_SKIP


def last_seen(turn: Turn, connected_until: datetime | None) -> datetime:
    """Of the person on turn."""
    return max(turn.last_move_at, connected_until or turn.last_move_at)


def _require_gone(draft: Draft, command: commands.Abandon | commands.Skip) -> None:
    turn = require_turn(draft.room)
    awaited = draft.room.seats[turn.seat].person
    if awaited is None or awaited == command.player:
        raise Illegal("player_not_gone", "The room is not waiting for another person.")
    if turn.deadline:
        raise Illegal("player_not_gone", "This room has a clock, which will end the turn. Wait.")
    if draft.now < last_seen(turn, draft.connected_until(awaited)) + command.patience:
        raise Illegal(
            "player_not_gone",
            f"Seat {turn.seat} must have been gone for {command.patience.total_seconds():.0f} "
            "seconds. Wait, or resign.",
        )
