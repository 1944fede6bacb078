"""Yahtzee with house rules for an extra five alike."""

from dataclasses import replace

from ..dice import Dice
from . import yahtzee_v1
from .base import Option, Options
from .sheet import Box, Boxes, SheetVariant, unrestricted
from .yahtzee_v1 import JOKER, forced_joker, joker_points


def ordinary_points(box: Box, filled: Boxes, dice: Dice) -> int:
    return box.score(dice)


def with_house_rules(rules: SheetVariant, options: Options) -> SheetVariant:
    joker = replace(
        JOKER,
        points=ordinary_points if options["joker"] == "none" else joker_points,
        bonus=JOKER.bonus if options["yahtzee_bonus"] else 0,
    )
    restriction = forced_joker if options["joker"] == "forced" else unrestricted
    return replace(rules, joker=joker, restriction=restriction)


YAHTZEE = replace(
    yahtzee_v1.YAHTZEE,
    version=2,
    default_version=1,
    with_house_rules=with_house_rules,
    options=(
        *yahtzee_v1.YAHTZEE.options,
        Option(
            "joker",
            "Joker",
            "Five alike can be a Joker once the Yahtzee box is filled. A Joker counts as a full "
            "house or a straight, if the upper box of its number is filled too.",
            {
                "forced": "Forced: its upper box first, then the lower section",
                "free": "Free: it may go in any empty box",
                "none": "None: five alike are ordinary dice",
            },
            default="forced",
        ),
        Option(
            "yahtzee_bonus",
            "Yahtzee bonus",
            "Once you have 50 in the Yahtzee box, each further five alike can earn 100 more.",
            {True: "100 for each extra Yahtzee", False: "No bonus"},
            default=True,
        ),
    ),
)
