"""Poker Dice. Released rules never change: a correction is a new version."""

from ..dice import Dice
from .base import Option, Options, first_seat
from .hands import HandKind, HandVariant

FIVE_OF_A_KIND = HandKind("five_of_a_kind", "Five of a Kind", (6, 6, 6, 6, 6))
FOUR_OF_A_KIND = HandKind("four_of_a_kind", "Four of a Kind", (5, 5, 5, 5, 1))
FULL_HOUSE = HandKind("full_house", "Full House", (4, 4, 4, 2, 2))
STRAIGHT = HandKind("straight", "Straight", (6, 5, 4, 3, 2))
THREE_OF_A_KIND = HandKind("three_of_a_kind", "Three of a Kind", (3, 3, 3, 6, 1))
TWO_PAIRS = HandKind("two_pairs", "Two Pairs", (6, 6, 1, 1, 3))
ONE_PAIR = HandKind("one_pair", "One Pair", (2, 2, 6, 5, 3))
BUST = HandKind("bust", "Bust", (6, 5, 4, 3, 1))

BY_GROUP_SIZES = {
    (5,): FIVE_OF_A_KIND,
    (4, 1): FOUR_OF_A_KIND,
    (3, 2): FULL_HOUSE,
    (3, 1, 1): THREE_OF_A_KIND,
    (2, 2, 1): TWO_PAIRS,
    (2, 1, 1, 1): ONE_PAIR,
    (1, 1, 1, 1, 1): BUST,
}


def ranking(options: Options) -> tuple[HandKind, ...]:
    swapped = options["straight_beats_full_house"]
    third, fourth = (STRAIGHT, FULL_HOUSE) if swapped else (FULL_HOUSE, STRAIGHT)
    return FIVE_OF_A_KIND, FOUR_OF_A_KIND, third, fourth, THREE_OF_A_KIND, TWO_PAIRS, ONE_PAIR, BUST


def faces_by_weight(dice: Dice) -> tuple[int, ...]:
    """The larger group first, then the higher face."""
    return tuple(sorted(set(dice), key=lambda face: (dice.count(face), face), reverse=True))


def classify(dice: Dice) -> HandKind:
    if sorted(dice) in ([1, 2, 3, 4, 5], [2, 3, 4, 5, 6]):
        return STRAIGHT
    return BY_GROUP_SIZES[tuple(dice.count(face) for face in faces_by_weight(dice))]


POKER_DICE = HandVariant(
    id="poker-dice",
    version=1,
    name="Poker Dice",
    summary=(
        "Each player gets one turn to make the best poker hand with five dice. Roll up to three "
        "times, holding any dice that you want to keep, or stand on what you have. Nobody may roll "
        "more often than the first player did. Between hands of one name, the higher dice win, "
        "from the largest group down. Only the same five dice tie."
    ),
    face_labels=("9", "10", "J", "Q", "K", "A"),
    options=(
        first_seat("rotate"),
        Option(
            "straight_beats_full_house",
            "Straight or full house",
            "Which of these two hands is the better one.",
            {False: "A full house beats a straight", True: "A straight beats a full house"},
            default=False,
        ),
    ),
    ranking=ranking,
    classify=classify,
    tie_break=faces_by_weight,
)
