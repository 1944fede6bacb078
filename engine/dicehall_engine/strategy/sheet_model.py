"""A score sheet as a solver sees it. Every point in here comes from the variant's own scoring."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from ..dice import DICE_COUNT, FACES
from ..variants.sheet import Boxes, Choice, Sheet, SheetVariant
from .lattice import THROWS, Values, throw_row

_ORDINARY_THROW = (1, 2, 3, 4, 6)


class State(NamedTuple):
    """All of a sheet that matters for the rest of the game."""

    filled: int
    """A bit for each box."""
    armed: int
    """1 if a Joker would earn its bonus."""
    upper: int
    """The upper section's sum, or the threshold itself once the bonus is won or out of reach."""


class Endings(NamedTuple):
    """The ways in which a turn can end. The arrays have an entry for each of `choices`."""

    choices: list[Choice]
    points: Values
    upper_points: Values
    filled: Values
    armed: Values
    open_to: Values
    """For each throw, a column of the endings that it may choose, some of them repeated."""


class Successors(NamedTuple):
    """For each ending (rows) from each upper sum (columns): the gain, and the next state."""

    gain: Values
    state: tuple[Values, Values, Values]


class SheetModel:
    def __init__(self, rules: SheetVariant) -> None:
        self.rules = rules
        self.threshold = rules.upper_bonus.threshold
        self.full = 2 ** len(rules.boxes) - 1
        self.bit = {box: 1 << number for number, box in enumerate(rules.box_ids)}
        self.joker_bit = self.bit[rules.joker.box] if rules.joker else 0
        self.bonus_bit = self.joker_bit if rules.joker and rules.joker.bonus else 0
        """Of the box whose zero would matter later."""
        self.shape = (self.full + 1, 2 if self.bonus_bit else 1, self.threshold + 1)
        self.upper_boxes = [box.id for box in rules.boxes if box.section == "upper"]
        self.possible_points: dict[str, list[int]] = {}
        self._point_places: dict[str, Values] = {}
        for number, box in enumerate(rules.box_ids):
            paid = [rules.ordinary_choices[throw][number].points for throw in THROWS]
            distinct, self._point_places[box] = np.unique(paid, return_inverse=True)
            self.possible_points[box] = distinct.tolist()
        masks = np.arange(self.full + 1)
        self._upper_to_come = sum(
            (
                self.possible_points[box][-1] * (masks & self.bit[box] == 0)
                for box in self.upper_boxes
            ),
            start=np.zeros_like(masks),
        )

    def state_of(self, sheet: Sheet) -> State:
        filled = sum(self.bit[box] for box in sheet.boxes)
        armed = any(
            points and self.bit[box] == self.bonus_bit for box, points in sheet.boxes.items()
        )
        return State(filled, int(armed), int(self.settled(filled, sheet.upper)))

    def settled(self, filled: int | Values, upper: int | Values) -> Values:
        """`upper` as a state has it."""
        undecided = (upper < self.threshold) & (
            upper + self._upper_to_come[filled] >= self.threshold
        )
        return np.where(undecided, upper, self.threshold)

    def boxes_left(self, filled: int) -> int:
        return len(self.bit) - filled.bit_count()

    def boxes_like(self, filled: int, armed: int = 0) -> Boxes:
        """A sheet that is in this state, as far as the rules' choices go."""
        return {
            box: self.possible_points[box][-1] if armed and bit == self.bonus_bit else 0
            for box, bit in self.bit.items()
            if filled & bit
        }

    def can_arise(self, filled: int) -> bool:
        """Whether the rules allow these boxes to be filled, in some order, before the others."""
        before = ((box, filled ^ bit) for box, bit in self.bit.items() if filled & bit)
        return not filled or any(
            box in self._open_boxes(earlier) and _can_arise(self, earlier)
            for box, earlier in before
        )

    def _open_boxes(self, filled: int) -> list[str]:
        choices = self.rules.choices(self.boxes_like(filled), _ORDINARY_THROW)
        return [choice.category for choice in choices]

    def endings(self, filled: int, armed: int) -> Endings:
        return _endings(self, filled, armed)

    def successors(self, endings: Endings, uppers: Values) -> Successors:
        upper = uppers + endings.upper_points[:, None]
        wins_bonus = (uppers < self.threshold) & (upper >= self.threshold)
        gain = endings.points[:, None] + self.rules.upper_bonus.points * wins_bonus
        filled = endings.filled[:, None]
        return Successors(gain, (filled, endings.armed[:, None], self.settled(filled, upper)))

    def find_endings(self, filled: int, armed: int) -> Endings:
        choices: list[Choice] = []
        rows = []
        for box in self._open_boxes(filled):
            rows.append(self._point_places[box] + len(choices))
            choices += [Choice(box, points) for points in self.possible_points[box]]
        open_to = np.array(rows)
        if filled & self.joker_bit:
            self._place_jokers(filled, armed, choices, open_to)
        bits = np.array([self.bit[choice.category] for choice in choices])
        points = np.array([choice.points for choice in choices])
        return Endings(
            choices,
            points + [choice.bonus for choice in choices],
            points * [choice.category in self.upper_boxes for choice in choices],
            filled | bits,
            armed | (bits == self.bonus_bit) & (points > 0),
            open_to,
        )

    def _place_jokers(
        self, filled: int, armed: int, choices: list[Choice], open_to: Values
    ) -> None:
        boxes = self.boxes_like(filled, armed)
        for face in FACES:
            throw = (face,) * DICE_COUNT
            allowed = self.rules.choices(boxes, throw)
            open_to[:, throw_row(throw)] = len(choices) + np.arange(len(open_to)) % len(allowed)
            choices += allowed


def best_ending(endings: Endings, ending_values: Values) -> Values:
    """What each throw is worth to someone who scores it in the best way."""
    best: Values = ending_values.take(endings.open_to, axis=0).max(axis=0)
    return best


_can_arise = lru_cache(4096)(SheetModel.can_arise)
_endings = lru_cache(512)(SheetModel.find_endings)
model_of = cache(SheetModel)
