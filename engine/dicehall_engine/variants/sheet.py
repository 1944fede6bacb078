"""Games on a score sheet: what their rules allow, and what they pay."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple, NoReturn, Self

from msgspec import Struct

from ..dice import Dice
from ..errors import Illegal
from .base import RuleSet
from .definition import BoxRules, Rules
from .patterns import Pattern, Payment, matched_sums
from .wording import description_of, summary_of

Boxes = Mapping[str, int]


class Box:
    def __init__(self, rules: BoxRules, dice: int) -> None:
        self.id = rules.id
        self.label = rules.label
        self.description = rules.description or description_of(rules, dice)
        self.face = rules.face or 0
        self.section: Literal["upper", "lower"] = "upper" if rules.face else "lower"
        self._matched = matched_sums(Pattern.of(rules), dice)
        self._payment = Payment.of(rules)

    def score(self, throw: Dice) -> int:
        """`throw` is sorted."""
        matched = self._matched.get(throw)
        return 0 if matched is None else self._payment.for_dice(throw, matched)

    def score_as_joker(self, throw: Dice) -> int:
        """A lower box that is not met pays as if it were, with all dice matched."""
        if self.face or throw in self._matched:
            return self.score(throw)
        return self._payment.for_dice(throw, sum(throw))

    def pays(self, throw: Dice) -> bool:
        return throw in self._matched


class Choice(Struct, frozen=True):
    """A box that may be filled now. `bonus` is what a Joker adds to its points."""

    category: str
    points: int
    bonus: int = 0


class Sheet(Struct, frozen=True):
    """One seat's score. `boxes` has the filled boxes only.

    `saved_rolls` are those that its last turn left over, where the rules save them.
    """

    boxes: Boxes = {}
    upper: int = 0
    upper_bonus: int = 0
    extra_bonus: int = 0
    total: int = 0
    saved_rolls: int = 0


class Restriction(NamedTuple):
    """The only boxes that may be filled now, and what to tell someone who picks another."""

    boxes: Collection[Box]
    code: str
    reason: str


@dataclass(frozen=True, kw_only=True, eq=False)
class SheetVariant(RuleSet):
    definition: Rules

    @classmethod
    def of(cls, definition: Rules, **identity: Any) -> Self:
        return cls(
            definition=definition,
            name=definition.name,
            summary=definition.summary or summary_of(definition),
            dice=definition.dice,
            rolls=definition.rolls,
            saved_rolls=definition.saved_rolls,
            turns=len(definition.boxes),
            **identity,
        )

    @cached_property
    def boxes(self) -> tuple[Box, ...]:
        return tuple(Box(each, self.dice) for each in self.definition.boxes)

    @cached_property
    def box_ids(self) -> tuple[str, ...]:
        return tuple(box.id for box in self.boxes)

    @cached_property
    def upper_boxes(self) -> Mapping[int, Box]:
        """By their faces."""
        return {box.face: box for box in self.boxes if box.face}

    @property
    def goals(self) -> Mapping[str, Callable[[Dice], bool]]:
        return {box.id: box.pays for box in self.boxes}

    def for_scoring(self) -> Self:
        return self

    def for_standing(self) -> NoReturn:
        raise Illegal("wrong_game", f"A turn of {self.name} ends with a box. Score one instead.")

    def choices(self, filled: Boxes, dice: Dice) -> list[Choice]:
        """Exactly the boxes that these dice may fill."""
        restriction, throw = self.restriction(filled, dice), tuple(sorted(dice))
        allowed = restriction.boxes if restriction else self.boxes
        score, bonus, joker = Box.score, 0, self.definition.joker
        if joker and self._is_joker(filled, dice):
            bonus = joker.bonus if filled[joker.box] else 0
            if joker.placement != "none" and self.upper_boxes[dice[0]].id in filled:
                score = Box.score_as_joker
        return [Choice(box.id, score(box, throw), bonus) for box in allowed if box.id not in filled]

    def restriction(self, filled: Boxes, dice: Dice) -> Restriction | None:
        """What keeps these dice from some empty boxes."""
        if self.definition.order == "forced":
            due = next(box for box in self.boxes if box.id not in filled)
            reason = f"Boxes are filled from the top down, and {due.label} is next."
            return Restriction([due], "box_out_of_order", reason)
        joker = self.definition.joker
        if not (joker and joker.placement == "forced" and self._is_joker(filled, dice)):
            return None
        if (own := self.upper_boxes[dice[0]]).id not in filled:
            reason = f"These dice are a Joker, and must go in {own.label} while that box is empty."
            return Restriction([own], "joker_placement", reason)
        if lower := [box for box in self.boxes if not box.face and box.id not in filled]:
            reason = "These dice are a Joker, and must go in the lower section."
            return Restriction(lower, "joker_placement", reason)
        return None

    def _is_joker(self, filled: Boxes, dice: Dice) -> bool:
        joker = self.definition.joker
        return joker is not None and dice.count(dice[0]) == self.dice and joker.box in filled

    def choose(self, filled: Boxes, dice: Dice, box: str) -> Choice:
        """What these dice pay in that box, or why they may not go there."""
        choices = {choice.category: choice for choice in self.choices(filled, dice)}
        if box in choices:
            return choices[box]
        restriction, advice = self.restriction(filled, dice), f"Choose from: {', '.join(choices)}."
        if restriction and box not in filled:
            raise Illegal(restriction.code, f"{restriction.reason} {advice}")
        raise Illegal("category_filled", f"`{box}` is filled. {advice}")

    def sheet(self, filled: Boxes, extra_bonus: int = 0, saved_rolls: int = 0) -> Sheet:
        upper = sum(filled.get(box.id, 0) for box in self.upper_boxes.values())
        bonus = self.definition.upper_bonus
        upper_bonus = bonus.points if bonus and upper >= bonus.threshold else 0
        total = sum(filled.values()) + upper_bonus + extra_bonus
        return Sheet(filled, upper, upper_bonus, extra_bonus, total, saved_rolls)

    def fill(self, sheet: Sheet, choice: Choice, rolls_left: int = 0) -> Sheet:
        filled = {**sheet.boxes, choice.category: choice.points}
        return self.sheet(filled, sheet.extra_bonus + choice.bonus, rolls_left * self.saved_rolls)
