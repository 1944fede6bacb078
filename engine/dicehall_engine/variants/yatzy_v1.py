"""Yatzy, the Scandinavian game. Released rules never change: a correction is a new version."""

from ..dice import Dice
from .base import first_seat
from .patterns import faces_showing, has_alike, is_full_house
from .sheet import SHEET_SUMMARY, UPPER_BOXES, Box, SheetVariant, UpperBonus


def one_pair(dice: Dice) -> int:
    return 2 * max(faces_showing(2, dice), default=0)


def two_pairs(dice: Dice) -> int:
    pairs = faces_showing(2, dice)
    return 2 * sum(pairs) if len(pairs) == 2 else 0


def three_of_a_kind(dice: Dice) -> int:
    return 3 * max(faces_showing(3, dice), default=0)


def four_of_a_kind(dice: Dice) -> int:
    return 4 * max(faces_showing(4, dice), default=0)


def small_straight(dice: Dice) -> int:
    return 15 if sorted(dice) == [1, 2, 3, 4, 5] else 0


def large_straight(dice: Dice) -> int:
    return 20 if sorted(dice) == [2, 3, 4, 5, 6] else 0


def full_house(dice: Dice) -> int:
    return sum(dice) if is_full_house(dice) else 0


def yatzy(dice: Dice) -> int:
    return 50 if has_alike(5, dice) else 0


YATZY = SheetVariant(
    id="yatzy",
    version=1,
    name="Yatzy",
    summary=SHEET_SUMMARY,
    options=(first_seat("fixed"),),
    upper_bonus=UpperBonus(threshold=63, points=50),
    boxes=(
        *UPPER_BOXES,
        Box("one_pair", "One Pair", "Add up your highest two dice alike.", one_pair),
        Box("two_pairs", "Two Pairs", "Add up two different pairs.", two_pairs),
        Box("three_of_a_kind", "Three of a Kind", "Add up three dice alike.", three_of_a_kind),
        Box("four_of_a_kind", "Four of a Kind", "Add up four dice alike.", four_of_a_kind),
        Box(
            "small_straight", "Small Straight", "Exactly 1, 2, 3, 4, 5: 15 points.", small_straight
        ),
        Box(
            "large_straight", "Large Straight", "Exactly 2, 3, 4, 5, 6: 20 points.", large_straight
        ),
        Box(
            "full_house",
            "Full House",
            "With three of one number and two of another, add up all five.",
            full_house,
        ),
        Box("chance", "Chance", "Any dice: add up all five.", sum),
        Box("yatzy", "Yatzy", "All five dice alike: 50 points.", yatzy),
    ),
)
