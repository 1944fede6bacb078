"""A short strategy for any variant, and an example of how to write one."""

from .. import models
from .moves import Roll, Score, Stand

_GOOD_POINTS = 25
_GOOD_HANDS = ("five_of_a_kind", "full_house", "straight")


def simple_strategy(room: models.Room) -> Roll | Score | Stand:
    """Collect the commonest face, and stop early with a good box or hand."""
    turn = room.turn
    assert turn and turn.dice
    dice = turn.dice
    commonest = max(dice, key=lambda face: (dice.count(face), face))
    held = [position for position, face in enumerate(dice) if face == commonest]
    must_stop = turn.rolls_left == 0 or len(held) == len(dice)
    if not turn.choices:
        return Stand() if must_stop or turn.hand in _GOOD_HANDS else Roll(held)
    best = max(turn.choices, key=lambda choice: (choice.points, choice.category != "chance"))
    is_good = best.points >= _GOOD_POINTS and best.category != "chance"
    return Score(best.category) if must_stop or is_good else Roll(held)
