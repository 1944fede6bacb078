"""Dice, and the positions that can be held."""

from collections.abc import Sequence

from .errors import Malformed

Dice = tuple[int, ...]

FACES = range(1, 7)
DICE_COUNTS = range(3, 7)
USUAL_DICE = 5
USUAL_ROLLS = 3
NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six")


def check_dice(dice: Sequence[int], count: int, field: str = "dice") -> Dice:
    if len(dice) != count or any(face not in FACES for face in dice):
        raise Malformed(
            "invalid_dice", f"`{field}` must be {NUMBER_WORDS[count]} faces, each from 1 to 6."
        )
    return tuple(dice)


def check_held(held: Sequence[int], count: int) -> tuple[int, ...]:
    if len(set(held).intersection(range(count))) != len(held):
        raise Malformed(
            "invalid_held",
            f"`held` lists positions from 0 to {count - 1} (not faces), each at most once.",
        )
    return tuple(sorted(held))
