"""A score sheet as a solver sees it. Every point in here comes from the variant's own scoring.

Boxes are numbered by what they pay, not by their names or places. So rules that score alike have
the same model, and can share a solution.
"""

import hashlib
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from ..dice import FACES
from ..variants.sheet import Sheet, SheetVariant
from .lattice import Values, lattice_of
from .upper_section import UpperSection


class State(NamedTuple):
    """All of a sheet that matters for the rest of the game, apart from its saved rolls."""

    filled: int
    """A bit for each box, and above those one that is set if a Joker would earn its bonus."""
    upper: int
    """The upper section's sum, or the threshold itself once the bonus is won or out of reach."""


class States(NamedTuple):
    """Many sheets that have equally many boxes filled, as arrays of one shape."""

    filled: Values
    upper: Values
    played: int

    def part(self, which: slice | Values | tuple[Values, ...]) -> "States":
        return States(self.filled[which], self.upper[which], self.played)


class Endings(NamedTuple):
    """The ways in which a turn can end (rows), from each of some states (columns).

    An *ending* is a box with its points. Those that lead to the same state share an *outcome*.
    """

    points: Values
    gain: Values
    """With any bonus."""
    barred: Values
    """Minus infinity where the rules do not allow it, and otherwise 0."""
    after: States
    """With a row for each outcome."""


class SheetModel:
    def __init__(self, rules: SheetVariant) -> None:
        self.rules = rules
        self.lattice = lattice = lattice_of(rules.dice)
        self.is_forced = rules.definition.order == "forced"
        joker = rules.definition.joker
        self.joker = joker if joker and (joker.bonus or joker.placement != "none") else None
        joker_box = self.joker.box if self.joker else None

        self._alike = [(face,) * rules.dice for face in FACES] if self.joker else []
        paid = {box: [*map(box.score, lattice.throws)] for box in rules.boxes}
        as_joker = {box: [*map(box.score_as_joker, self._alike)] for box in rules.boxes}
        self.boxes = sorted(
            rules.boxes,
            key=lambda box: (not box.face, box.face, box.id == joker_box, paid[box], as_joker[box]),
        )
        self.number = {box.id: number for number, box in enumerate(self.boxes)}
        self.paid = np.array([paid[box] for box in self.boxes])
        self._as_joker = np.array([as_joker[box] for box in self.boxes], dtype=np.float32).T
        self.possible_points = {box.id: sorted(set(paid[box])) for box in self.boxes}
        self.order = [self.number[box] for box in rules.box_ids]
        self.upper = UpperSection(
            [self.possible_points[box.id] for box in self.boxes if box.face],
            rules.definition.upper_bonus,
        )
        self.turns = len(self.boxes)
        self.joker_bit = 1 << self.turns - 1 if self.joker else 0
        self.armed_bit = 1 << self.turns if self.joker and self.joker.bonus else 0
        most_points = max(self.paid.max(), self._as_joker.max(initial=0))
        self.most_gain = int(most_points) + self.upper.bonus + (joker.bonus if joker else 0)
        """In one turn."""
        self._list_endings()

    def _list_endings(self) -> None:
        """Each box with each of its points and then, as a Joker may pay more, each face alike."""
        endings = [
            (number, points)
            for number, box in enumerate(self.boxes)
            for points in self.possible_points[box.id]
        ]
        starts = np.searchsorted([number for number, _ in endings], range(self.turns))
        self.ending_of = np.array([np.unique_inverse(row).inverse_indices for row in self.paid])
        """For each box (rows), the ending of each throw (columns)."""
        self.ending_of += starts[:, None]
        self._ordinary = len(endings)
        self._alike_rows = [*map(self.lattice.throw_row, self._alike)]
        for row in self._alike_rows:
            self.ending_of[:, row] = len(endings) + np.arange(self.turns)
            endings += enumerate(self.paid[:, row].tolist())

        self.box_of, points = np.array(endings, dtype=np.int32).T
        self._points = points.astype(np.float32)[:, None]
        bits = 1 << self.box_of
        bits |= np.where((bits == self.joker_bit) & (points > 0), self.armed_bit, 0)
        upper = np.minimum(points, self.upper.threshold) * (self.box_of < self.upper.boxes)
        outcomes, self.outcome_of = np.unique([bits, upper], axis=1, return_inverse=True)
        self.outcome_of = self.outcome_of.ravel()
        self._outcome_bits, self._outcome_upper = outcomes[:, :, None]

        # Most boxes pay on few throws. Where all of a box's endings have one outcome, its zero is
        # never better than its points, so one row for the best of those zeros serves every throw.
        others = np.bincount(self.box_of, self.outcome_of != self.outcome_of[starts][self.box_of])
        is_listed = (self.paid > 0) | (others > 0)[:, None]
        self._zeros = starts[~is_listed.all(axis=1)]
        listed = np.sort(np.where(is_listed, self.ending_of, len(endings)), axis=0)
        self._listed = listed[: is_listed.sum(axis=0).max() + 1]

    @cached_property
    def digest(self) -> str:
        """Of all that decides best play."""
        rules, upper, joker = self.rules, self.upper, self.joker
        facts = (
            (rules.dice, rules.rolls, self.saved_counts(self.turns) > 1),
            (upper.boxes, upper.threshold, upper.bonus),
            joker and (joker.placement, joker.bonus, self._as_joker.tolist()),
            self.order if self.is_forced else None,
            self.paid.tolist(),
        )
        return hashlib.sha256(repr(facts).encode()).hexdigest()[:32]

    def state_of(self, sheet: Sheet) -> State:
        filled = sum(1 << self.number[box] for box in sheet.boxes)
        if self.joker and sheet.boxes.get(self.joker.box):
            filled |= self.armed_bit
        return State(
            filled, int(self.upper.settled(filled, min(sheet.upper, self.upper.threshold)))
        )

    def states_of(self, state: State, count: int = 1) -> States:
        filled, upper = (np.full(count, part, dtype=np.int32) for part in state)
        return States(filled, upper, (state.filled & ~self.armed_bit).bit_count())

    def saved_counts(self, played: int) -> int:
        """How many numbers of saved rolls, from 0 up, a sheet can have after so many turns."""
        return self.rules.most_rolls(played) - self.rules.rolls + 1

    def endings(self, states: States) -> Endings:
        upper = states.upper + self._outcome_upper
        wins_bonus = (states.upper < self.upper.threshold) & (upper >= self.upper.threshold)
        np.minimum(upper, self.upper.threshold, out=upper)
        after = States(states.filled | self._outcome_bits, upper, states.played + 1)

        numbers = np.arange(self.turns, dtype=np.int32)[:, None]
        is_open = states.filled >> numbers & 1 == 0
        if self.is_forced:
            is_open &= numbers == self.order[states.played]
        barred = _barred(is_open).take(self.box_of, axis=0)
        gain = (wins_bonus * np.float32(self.upper.bonus)).take(self.outcome_of, axis=0)
        endings = Endings(np.broadcast_to(self._points, gain.shape), gain, barred, after)
        if self.joker:
            endings = self._with_jokers(endings, states.filled, is_open)
        np.add(gain, endings.points, out=gain)
        return endings

    def _with_jokers(self, endings: Endings, filled: Values, is_open: Values) -> Endings:
        assert self.joker
        faces, endings = len(FACES), endings._replace(points=endings.points.copy())
        points, gain, barred = (
            rows[self._ordinary :].reshape(faces, self.turns, -1) for rows in endings[:3]
        )
        gain += (filled & self.armed_bit > 0) * np.float32(self.joker.bonus)
        is_joker, own_is_open = ~is_open[-1], is_open[:faces, None]
        if self.joker.placement != "none":
            np.copyto(points, self._as_joker[:, :, None], where=is_joker & ~own_is_open)
        if self.joker.placement == "forced":
            is_own = np.eye(faces, self.turns, dtype=bool)[:, :, None]
            is_lower = np.arange(self.turns)[:, None] >= faces
            is_due = np.where(own_is_open, is_own, is_lower | ~is_open[faces:].any(axis=0))
            barred += _barred(is_due | ~is_joker)
        return endings

    def best(self, ending_values: Values) -> Values:
        """What each throw is worth to someone who scores it in the best way."""
        best_zero = ending_values[self._zeros].max(axis=0, initial=-np.inf, keepdims=True)
        values = np.concatenate([ending_values, best_zero])
        best: Values = np.maximum.reduce(values.take(self._listed, axis=0))
        if self.joker:
            alike = ending_values[self._ordinary :].reshape(len(FACES), self.turns, -1)
            best[self._alike_rows] = alike.max(axis=1)
        return best


def _barred(is_allowed: Values) -> Values:
    return np.where(is_allowed, np.float32(0), np.float32(-np.inf))


model_of = lru_cache(64)(SheetModel)
