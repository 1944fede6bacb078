"""Yahtzee with forced Jokers. Released rules never change: a correction is a new version."""

from ..dice import Dice
from .base import first_seat
from .patterns import has_alike, has_run, is_full_house
from .sheet import (
    SHEET_SUMMARY,
    UPPER_BOXES,
    Box,
    Boxes,
    Joker,
    Restriction,
    SheetVariant,
    UpperBonus,
)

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
    Box(
        "three_of_a_kind",
        "Three of a Kind",
        "With three dice alike, add up all five.",
        three_of_a_kind,
    ),
    Box(
        "four_of_a_kind", "Four of a Kind", "With four dice alike, add up all five.", four_of_a_kind
    ),
    Box(
        "full_house", "Full House", "Three of one number and two of another: 25 points.", full_house
    ),
    Box("small_straight", "Small Straight", "Four numbers in a row: 30 points.", small_straight),
    Box("large_straight", "Large Straight", "Five numbers in a row: 40 points.", large_straight),
    Box("yahtzee", "Yahtzee", "All five dice alike: 50 points.", yahtzee),
    Box("chance", "Chance", "Any dice: add up all five.", sum),
)


def own_box(dice: Dice) -> Box:
    return UPPER_BOXES[dice[0] - 1]


def joker_points(box: Box, filled: Boxes, dice: Dice) -> int:
    """Once its own upper box is filled, a Joker passes for a full house or a straight."""
    if own_box(dice).id in filled and box.id in FIXED_POINTS:
        return FIXED_POINTS[box.id]
    return box.score(dice)


JOKER = Joker("yahtzee", JOKER_BONUS, joker_points)


def forced_joker(filled: Boxes, dice: Dice) -> Restriction | None:
    """A Joker goes in its own upper box; failing that, in any lower box; failing that, anywhere."""
    if not JOKER.applies(filled, dice):
        return None
    if (own := own_box(dice)).id not in filled:
        reason = f"These dice are a Joker, and must go in {own.label} while that box is empty."
        return Restriction([own], "joker_placement", reason)
    if any(box.id not in filled for box in LOWER_BOXES):
        reason = "These dice are a Joker, and must go in the lower section."
        return Restriction(LOWER_BOXES, "joker_placement", reason)
    return None


YAHTZEE = SheetVariant(
    id="yahtzee",
    version=1,
    name="Yahtzee",
    summary=SHEET_SUMMARY,
    options=(first_seat("fixed"),),
    upper_bonus=UpperBonus(threshold=63, points=35),
    boxes=(*UPPER_BOXES, *LOWER_BOXES),
    joker=JOKER,
    restriction=forced_joker,
)
