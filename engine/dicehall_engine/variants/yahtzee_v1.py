"""Yahtzee with forced Jokers. Released rules never change: a correction is a new version."""

from ..dice import Dice
from .base import first_seat
from .patterns import has_alike, has_run, is_full_house
from .sheet import UPPER_BOXES, Box, Boxes, Choice, Joker, SheetVariant, UpperBonus

FIXED_POINTS = {"full_house": 25, "small_straight": 30, "large_straight": 40}
JOKER_BONUS = 100


def three_of_a_kind(dice: Dice) -> int:
    return sum(dice) if has_alike(3, dice) else 0


def four_of_a_kind(dice: Dice) -> int:
    return sum(dice) if has_alike(4, dice) else 0


def full_house(dice: Dice) -> int:
    return FIXED_POINTS["full_house"] if is_full_house(dice) else 0


def small_straight(dice: Dice) -> int:
    return FIXED_POINTS["small_straight"] if has_run(4, dice) else 0


def large_straight(dice: Dice) -> int:
    return FIXED_POINTS["large_straight"] if has_run(5, dice) else 0


def yahtzee(dice: Dice) -> int:
    return 50 if has_alike(5, dice) else 0


LOWER_BOXES = (
    Box("three_of_a_kind", "Three of a Kind", "Three alike: all dice", three_of_a_kind),
    Box("four_of_a_kind", "Four of a Kind", "Four alike: all dice", four_of_a_kind),
    Box("full_house", "Full House", "Three of one face, two of another: 25 points", full_house),
    Box("small_straight", "Small Straight", "Four in a row: 30 points", small_straight),
    Box("large_straight", "Large Straight", "Five in a row: 40 points", large_straight),
    Box("yahtzee", "Yahtzee", "Five alike: 50 points", yahtzee),
    Box("chance", "Chance", "The sum of all dice", sum),
)


def joker_choices(filled: Boxes, dice: Dice) -> list[Choice]:
    """The face's own upper box; failing that any lower box; failing that a zero above."""
    bonus = JOKER_BONUS if filled["yahtzee"] else 0
    own_box = UPPER_BOXES[dice[0] - 1]
    if own_box.id not in filled:
        return [Choice(own_box.id, sum(dice), bonus)]
    if lower := [box.id for box in LOWER_BOXES if box.id not in filled]:
        return [Choice(box, FIXED_POINTS.get(box, sum(dice)), bonus) for box in lower]
    return [Choice(box.id, 0, bonus) for box in UPPER_BOXES if box.id not in filled]


YAHTZEE = SheetVariant(
    id="yahtzee",
    version=1,
    name="Yahtzee",
    options=(first_seat("fixed"),),
    upper_bonus=UpperBonus(threshold=63, points=35),
    boxes=(*UPPER_BOXES, *LOWER_BOXES),
    joker=Joker("yahtzee", JOKER_BONUS, joker_choices),
)
