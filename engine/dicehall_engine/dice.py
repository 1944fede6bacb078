"""Five dice and the positions that can be held."""

from collections.abc import Sequence

from .errors import Malformed

Dice = tuple[int, ...]

DICE_COUNT = 5
FACES = range(1, 7)
POSITIONS = range(DICE_COUNT)
MAX_ROLLS = 3


def check_dice(dice: Sequence[int], field: str = "dice") -> Dice:
    if len(dice) != DICE_COUNT or any(face not in FACES for face in dice):
        raise Malformed("invalid_dice", f"`{field}` must be five faces, each from 1 to 6.")
    return tuple(dice)


def check_held(held: Sequence[int]) -> tuple[int, ...]:
    if len(set(held).intersection(POSITIONS)) != len(held):
        raise Malformed(
            "invalid_held", "`held` lists positions from 0 to 4 (not faces), each at most once."
        )
    return tuple(sorted(held))
