"""The upper section as a solver sees it: which boxes are filled, and their sum while it matters."""

from collections.abc import Sequence

import numpy as np

from ..variants.definition import UpperBonus
from .lattice import Values


class UpperSection:
    """Its boxes are the lowest bits of `filled`. With no bonus to win, its sum is always 0."""

    def __init__(self, possible_points: Sequence[Sequence[int]], bonus: UpperBonus | None) -> None:
        self.boxes = len(possible_points)
        self.mask = 2**self.boxes - 1
        self.bonus = bonus.points if bonus else 0
        self.threshold = threshold = bonus.threshold if bonus and bonus.points else 0

        sums = np.arange(threshold + 1)
        is_reachable, to_come = (sums == 0)[None], np.zeros(1, dtype=int)
        for possible in possible_points:
            with_box = np.zeros_like(is_reachable)
            for points in (each for each in possible if each <= threshold):
                with_box[:, points:] |= is_reachable[:, : len(sums) - points]
            is_reachable = np.concatenate([is_reachable, with_box])
            to_come = np.concatenate([to_come + possible[-1], to_come])
        is_undecided = is_reachable & (sums + to_come[:, None] >= threshold)
        self._settled = np.where(is_undecided, sums, threshold)

        is_undecided[:, threshold] = True
        self.filled, self.sums = (each.astype(np.int32) for each in is_undecided.nonzero())
        """Every state that the section can be in."""
        places = is_undecided.cumsum(dtype=np.int32).reshape(is_undecided.shape) - 1
        self._places = np.take_along_axis(places, self._settled, axis=1)

    def settled(self, filled: int | Values, upper: int | Values) -> Values:
        """The sum, or the threshold itself once the bonus is won or out of reach."""
        settled: Values = self._settled[filled & self.mask, upper]
        return settled

    def place(self, filled: Values, upper: Values) -> Values:
        """Among the section's states."""
        places: Values = self._places.take((filled & self.mask) * (self.threshold + 1) + upper)
        return places
