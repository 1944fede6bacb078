"""The computer's four levels. Each is a function of the public room alone, so any node can take
over a turn, and will make the same move."""

from .. import commands
from ..dice import Dice
from ..room import Difficulty, Room
from ..rules.guards import require_turn
from ..steps import Steps, at_once
from .advice import Move, RollMove, ScoreMove, StandMove, advise
from .contest import plan_to_win
from .habits import beginner_at_poker, beginner_on_sheet, casual_at_poker, casual_on_sheet
from .positions import HandPosition, SheetPosition, position_in
from .solutions import Solution, solution_of


def computer_command(room: Room, solution: Solution) -> Steps[commands.Move]:
    """What the computer on turn does next. It shows its holds before it rolls, as people do."""
    turn = require_turn(room)
    level = room.seats[turn.seat].difficulty
    assert level
    move = yield from _think(room, level, solution)
    if isinstance(move, RollMove) and move.held != turn.held:
        return commands.Hold(None, move.held)
    return command_for(move, None)


def command_for(move: Move, player: str | None) -> commands.Move:
    match move:
        case RollMove():
            return commands.Roll(player, move.held)
        case ScoreMove():
            return commands.Score(player, move.category)
        case StandMove():
            return commands.Stand(player)


def choose_move(room: Room, level: Difficulty) -> Move:
    """The move of this level. Its value is on the level's own scale."""
    return at_once(_think(room, level, solution_of(room.rules)))


def _think(room: Room, level: Difficulty, solution: Solution) -> Steps[Move]:
    position = position_in(room)
    if position.dice is None:
        return RollMove((), 0)
    if isinstance(position, SheetPosition):
        return (yield from _sheet_move(room, position, position.dice, level, solution))
    return _hand_move(position, position.dice, level, solution)


def _sheet_move(
    room: Room, position: SheetPosition, dice: Dice, level: Difficulty, solution: Solution
) -> Steps[Move]:
    if level == "easy":
        return beginner_on_sheet(position, dice)
    if level == "medium":
        return casual_on_sheet(position, solution)
    if level == "hard" or len(room.contenders) == 1:
        return advise(position, solution).moves[0]
    assert room.sheets
    rivals = [room.sheets[seat] for seat in room.contenders if seat != require_turn(room).seat]
    plan = yield from plan_to_win(position, rivals, solution)
    return plan.moves(position)[0]


def _hand_move(position: HandPosition, dice: Dice, level: Difficulty, solution: Solution) -> Move:
    if level == "easy":
        return beginner_at_poker(position, dice)
    if level == "medium":
        return casual_at_poker(position, dice)
    if level == "hard":
        # It makes the best of its hand, and overlooks that standing early limits the others.
        position = position._replace(sets_limit=False)
    return advise(position, solution).moves[0]
