"""Best play, for a room as anyone can see it. None of this needs a secret or a clock.

Rules that are not built in are solved when they are first asked about, which may take some seconds.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from . import commands
from .commands import Command
from .dice import check_dice
from .errors import Illegal, Malformed
from .events import Created, Event, Finished, Started
from .fairness import SECRET_BYTES
from .history import replay
from .names import match_name
from .room import DIFFICULTIES, Room
from .rules import carry_out
from .rules.draft import Draft
from .rules.guards import require_turn
from .steps import at_once
from .strategy import advice, levels
from .strategy.advice import Move
from .strategy.positions import position_in
from .strategy.review import Review, review_in_steps
from .strategy.solutions import solution_of

# A round that ends must be given secrets. They fix no dice, and are not shown.
_NO_SECRETS = bytes(SECRET_BYTES), b"\1" * SECRET_BYTES


def advise(room: Room) -> list[Move]:
    """The moves of the seat on turn, best first, with their values."""
    return advice.advise(position_in(room), solution_of(room.rules)).moves


def command_for(room: Room, move: Move) -> commands.Move:
    """The command by which the seat on turn makes this move."""
    return levels.command_for(move, room.seats[require_turn(room).seat].player_id)


def computer_move(room: Room, level: str) -> commands.Move:
    """The command that a computer of this level would give for the seat on turn."""
    move = levels.choose_move(room, match_name(level, DIFFICULTIES, "difficulty"))
    return command_for(room, move)


def review(events: Sequence[Event]) -> Review:
    """The last finished round in a room's log, against best play."""
    kinds = list(map(type, events))
    if kinds[:1] != [Created]:
        raise Malformed("invalid_request", "Give the room's whole log, from `created` on.")
    if Finished not in kinds:
        raise Illegal("round_in_progress", "No round in this log has finished.")
    end = max(place for place, kind in enumerate(kinds) if kind is Finished)
    start = max(place for place, kind in enumerate(kinds[:end]) if kind is Started)
    before = replay(events[:start])
    return at_once(review_in_steps(before, events[start : end + 1], solution_of(before.rules)))


def suppose(room: Room, command: Command | Move, dice: Sequence[int] | None = None) -> Room:
    """The room that would follow a command, or one of `advise`'s moves.

    A roll needs all the `dice` that are thrown. A die that is held keeps its face.
    """
    if isinstance(command, Move):
        command = command_for(room, command)
    if dice is None and isinstance(command, commands.Roll):
        raise Malformed("invalid_dice", "To suppose a roll, give the `dice` that it throws.")
    throws = () if dice is None else (check_dice(dice, room.rules.dice),)
    draft = Draft(replace(room, test_throws=throws), room.updated_at, *_NO_SECRETS)
    carry_out(draft, command)
    return replace(draft.room, test_throws=room.test_throws, fairness=room.fairness)
