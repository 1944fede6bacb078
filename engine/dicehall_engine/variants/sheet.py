"""Games played on a score sheet."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement
from typing import Literal

from msgspec import Struct

from ..dice import DICE_COUNT, FACES, Dice
from .base import RuleSet

Boxes = Mapping[str, int]


@dataclass(frozen=True)
class Box:
    id: str
    label: str
    description: str
    score: Callable[[Dice], int]
    section: Literal["upper", "lower"] = "lower"


class Choice(Struct, frozen=True):
    """A box that may be filled now. `bonus` is what a Joker adds to its points."""

    category: str
    points: int
    bonus: int = 0


class Sheet(Struct, frozen=True):
    """One seat's score. `boxes` has the filled boxes only."""

    boxes: Boxes = {}
    upper: int = 0
    upper_bonus: int = 0
    extra_bonus: int = 0
    total: int = 0


class UpperBonus(Struct, frozen=True):
    """The `points` added as soon as the upper section reaches `threshold`."""

    threshold: int
    points: int


@dataclass(frozen=True)
class Joker:
    """What five alike may do once `box` is filled.

    `choices` may depend on which boxes are filled and on whether `box` holds a zero, and on
    nothing else: that is all the solver remembers of a sheet.
    """

    box: str
    bonus: int
    choices: Callable[[Boxes, Dice], list[Choice]]


@dataclass(frozen=True, kw_only=True, eq=False)
class SheetVariant(RuleSet):
    boxes: tuple[Box, ...]
    upper_bonus: UpperBonus
    joker: Joker | None = None

    @cached_property
    def box_ids(self) -> tuple[str, ...]:
        return tuple(box.id for box in self.boxes)

    def choices(self, filled: Boxes, dice: Dice) -> list[Choice]:
        """Exactly the boxes that these dice may fill."""
        if self.joker and self.joker.box in filled and len(set(dice)) == 1:
            return self.joker.choices(filled, dice)
        ordinary = self.ordinary_choices[tuple(sorted(dice))]
        return [choice for choice in ordinary if choice.category not in filled]

    @cached_property
    def ordinary_choices(self) -> Mapping[Dice, tuple[Choice, ...]]:
        """What each sorted throw pays in each box, with no Joker."""
        return {
            dice: tuple(Choice(box.id, box.score(dice)) for box in self.boxes)
            for dice in combinations_with_replacement(FACES, DICE_COUNT)
        }

    def sheet(self, filled: Boxes, extra_bonus: int = 0) -> Sheet:
        upper = sum(filled.get(box.id, 0) for box in self.boxes if box.section == "upper")
        upper_bonus = self.upper_bonus.points if upper >= self.upper_bonus.threshold else 0
        total = sum(filled.values()) + upper_bonus + extra_bonus
        return Sheet(filled, upper, upper_bonus, extra_bonus, total)

    def fill(self, sheet: Sheet, choice: Choice) -> Sheet:
        filled = {**sheet.boxes, choice.category: choice.points}
        return self.sheet(filled, sheet.extra_bonus + choice.bonus)


def _upper_box(face: int, name: str) -> Box:
    return Box(
        name, name.title(), f"The sum of the {name}", lambda dice: face * dice.count(face), "upper"
    )


UPPER_BOXES = tuple(map(_upper_box, FACES, ("ones", "twos", "threes", "fours", "fives", "sixes")))
