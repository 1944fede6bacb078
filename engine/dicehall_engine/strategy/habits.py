"""How people play who have not studied the game."""

from ..dice import FACES, Dice
from .advice import Move, RollMove, ScoreMove, StandMove, plan_for_points
from .positions import HandPosition, SheetPosition
from .solutions import Solution

_GOOD_ENOUGH_POINTS = 15
_CASUAL_FORESIGHT = 0.15


def beginner_on_sheet(position: SheetPosition, dice: Dice) -> Move:
    """Collects matching dice whatever the sheet needs, and then takes the most points."""
    choices = position.rules.choices(position.sheet.boxes, dice)
    richest = max(choices, key=lambda choice: choice.points)
    held = _matching(dice, groups=2)
    made = len(held) in (0, len(dice)) and richest.points >= _GOOD_ENOUGH_POINTS
    if made or not position.rolls_left:
        return ScoreMove(richest.category, 0)
    return _roll_keeping(dice, groups=2)


def casual_on_sheet(position: SheetPosition, solution: Solution) -> Move:
    """Holds as though each roll were the last, and gives little thought to later turns."""
    as_if_last = position._replace(rolls_left=min(position.rolls_left, 1))
    return plan_for_points(position, solution, _CASUAL_FORESIGHT).moves(as_if_last)[0]


def beginner_at_poker(position: HandPosition, dice: Dice) -> Move:
    """Looks at its own hand only, and holds one group at most."""
    if _is_at_least("straight", position, dice):
        return StandMove(0)
    return _roll_keeping(dice, groups=1)


def casual_at_poker(position: HandPosition, dice: Dice) -> Move:
    """Knows what it must beat, but neither draws to a straight nor stands early to set a limit."""
    leading = position.rules.strength(dice) > position.to_beat
    is_last = position.holders and not position.players_after
    if leading and (is_last or _is_at_least("straight", position, dice)):
        return StandMove(0)
    return _roll_keeping(dice, groups=2)


def _is_at_least(kind: str, position: HandPosition, dice: Dice) -> bool:
    best_first = [each.id for each in position.rules.kinds]
    return best_first.index(position.rules.classify(dice).id) <= best_first.index(kind)


def _roll_keeping(dice: Dice, groups: int) -> RollMove:
    while len(held := _matching(dice, groups)) == len(dice):
        groups -= 1
    return RollMove(held, 0)


def _matching(dice: Dice, groups: int) -> tuple[int, ...]:
    """The positions of the largest groups of matching dice."""
    alike = (face for face in reversed(FACES) if dice.count(face) > 1)
    faces = sorted(alike, key=dice.count, reverse=True)[:groups]
    return tuple(position for position, face in enumerate(dice) if face in faces)
