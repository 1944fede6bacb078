"""Games played on a score sheet."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement
from typing import Literal, NamedTuple, NoReturn, Self

from msgspec import Struct

from ..dice import DICE_COUNT, FACES, Dice
from ..errors import Illegal
from .base import RuleSet

Boxes = Mapping[str, int]

SHEET_SUMMARY = (
    "On your turn, roll five dice. You may roll twice more, holding any dice that you like. "
    "Then score them in an empty box, for zero if they do not fit it. "
    "When every box is filled, the highest total wins."
)


@dataclass(frozen=True)
class Box:
    id: str
    label: str
    description: str
    score: Callable[[Dice], int]
    section: Literal["upper", "lower"] = "lower"

    def pays(self, dice: Dice) -> bool:
        return self.score(dice) > 0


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


class Restriction(NamedTuple):
    """The only boxes that may be filled now, and what to tell someone who picks another."""

    boxes: Collection[Box]
    code: str
    reason: str


@dataclass(frozen=True)
class Joker:
    """What five alike pay once `box` is filled. They also earn `bonus`, unless it holds a zero."""

    box: str
    bonus: int
    points: Callable[[Box, Boxes, Dice], int]

    def applies(self, filled: Boxes, dice: Dice) -> bool:
        return dice.count(dice[0]) == DICE_COUNT and self.box in filled

    def choice(self, box: Box, filled: Boxes, dice: Dice) -> Choice:
        return Choice(box.id, self.points(box, filled, dice), self.bonus if filled[self.box] else 0)


def unrestricted(filled: Boxes, dice: Dice) -> None:
    """Any empty box may be filled."""


@dataclass(frozen=True, kw_only=True, eq=False)
class SheetVariant(RuleSet):
    boxes: tuple[Box, ...]
    upper_bonus: UpperBonus
    joker: Joker | None = None
    restriction: Callable[[Boxes, Dice], Restriction | None] = unrestricted
    """The solver can follow one that looks at which boxes are filled, and at a Joker's dice."""

    @cached_property
    def box_ids(self) -> tuple[str, ...]:
        return tuple(box.id for box in self.boxes)

    @property
    def turns(self) -> int:
        return len(self.boxes)

    @property
    def goals(self) -> Mapping[str, Callable[[Dice], bool]]:
        return {box.id: box.pays for box in self.boxes}

    def for_scoring(self) -> Self:
        return self

    def for_standing(self) -> NoReturn:
        raise Illegal("wrong_game", f"A turn of {self.name} ends with a box. Score one instead.")

    def choices(self, filled: Boxes, dice: Dice) -> list[Choice]:
        """Exactly the boxes that these dice may fill."""
        paid: Iterable[Choice] = self.ordinary_choices[tuple(sorted(dice))]
        if self.joker and self.joker.applies(filled, dice):
            paid = (self.joker.choice(box, filled, dice) for box in self.boxes)
        empty = [choice for choice in paid if choice.category not in filled]
        if restriction := self.restriction(filled, dice):
            allowed = {box.id for box in restriction.boxes}
            return [choice for choice in empty if choice.category in allowed]
        return empty

    def choose(self, filled: Boxes, dice: Dice, box: str) -> Choice:
        """What these dice pay in that box, or why they may not go there."""
        choices = {choice.category: choice for choice in self.choices(filled, dice)}
        if box in choices:
            return choices[box]
        restriction, advice = self.restriction(filled, dice), f"Choose from: {', '.join(choices)}."
        if restriction and box not in filled:
            raise Illegal(restriction.code, f"{restriction.reason} {advice}")
        raise Illegal("category_filled", f"`{box}` is filled. {advice}")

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
        name,
        name.title(),
        f"Add up the dice that show {face}.",
        lambda dice: face * dice.count(face),
        "upper",
    )


UPPER_BOXES = tuple(map(_upper_box, FACES, ("ones", "twos", "threes", "fours", "fives", "sixes")))
