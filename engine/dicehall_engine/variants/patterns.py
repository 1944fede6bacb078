"""The words that rule sets use for what the dice show."""

from ..dice import Dice


def faces_showing(times: int, dice: Dice) -> list[int]:
    """The faces that show at least this many times, highest first."""
    return [face for face in (6, 5, 4, 3, 2, 1) if dice.count(face) >= times]


def has_alike(times: int, dice: Dice) -> bool:
    return max(map(dice.count, dice)) >= times


def is_full_house(dice: Dice) -> bool:
    return sorted(map(dice.count, dice)) == [2, 2, 3, 3, 3]


def has_run(length: int, dice: Dice) -> bool:
    showing = set(dice)
    return any(showing.issuperset(range(low, low + length)) for low in showing)
