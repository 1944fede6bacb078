"""Yatzy with a house rule: the sheet may have to be filled in order."""

from dataclasses import replace

from ..dice import Dice
from . import yatzy_v1
from .base import Option, Options
from .sheet import Boxes, Restriction, SheetVariant, UpperBonus


def top_down(filled: Boxes, dice: Dice) -> Restriction:
    due = next(box for box in yatzy_v1.YATZY.boxes if box.id not in filled)
    reason = f"Boxes are filled from the top down, and {due.label} is next."
    return Restriction([due], "box_out_of_order", reason)


def with_house_rules(rules: SheetVariant, options: Options) -> SheetVariant:
    if options["order"] == "free":
        return rules
    return replace(
        rules,
        summary=rules.summary.replace("an empty box", "the topmost empty box"),
        restriction=top_down,
        upper_bonus=UpperBonus(threshold=42, points=50),
    )


YATZY = replace(
    yatzy_v1.YATZY,
    version=2,
    default_version=1,
    with_house_rules=with_house_rules,
    options=(
        *yatzy_v1.YATZY.options,
        Option(
            "order",
            "Order of boxes",
            "Pick any empty box, or fill the sheet from the top down. From the top down, the "
            "upper bonus needs only 42 points.",
            {"free": "Any order", "forced": "From the top down"},
            default="free",
        ),
    ),
)
