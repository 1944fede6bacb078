"""The arithmetic of one turn, whatever is being played for.

A *throw* is all the dice, sorted, and a *keep* is any number of them. Five dice have 252 throws and
462 keeps. Values are arrays with a row for each; columns are separate problems, solved at once.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import combinations, combinations_with_replacement, repeat
from math import factorial, prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..dice import FACES, Dice

Values = NDArray[Any]

# A keep's code is the sum of these, so that adding or removing a die is adding or subtracting.
_CODE_OF_FACE = np.array([0, *(7 ** (face - 1) for face in FACES)])


class Lattice:
    def __init__(self, dice: int) -> None:
        by_size = [list(combinations_with_replacement(FACES, size)) for size in range(dice + 1)]
        keeps = [keep for each in by_size for keep in each]
        self.dice = dice
        self.throws: list[Dice] = by_size[-1]
        self.holds = [held for size in range(dice + 1) for held in combinations(range(dice), size)]
        self.first_throw = len(keeps) - len(self.throws)
        """Among the keeps, the throws come last."""
        self._keep_rows = {keep: row for row, keep in enumerate(keeps)}

        dice_codes = [_CODE_OF_FACE[np.array(each, dtype=int)] for each in by_size]
        codes = [each.sum(axis=1) for each in dice_codes]
        place = np.zeros(7 ** len(FACES), dtype=np.intp)
        for each in codes:
            place[each] = range(len(each))
        self._one_more = [place[each + _CODE_OF_FACE[1:, None]] for each in codes[:-1]]
        self._one_fewer = [place[all - one.T] for all, one in zip(codes, dice_codes, strict=True)]

        self._codes, self._row_of_code = np.concatenate(codes), np.zeros(len(place), dtype=np.int16)
        self._row_of_code[self._codes] = range(len(keeps))
        is_held = np.array([[n in held for held in reversed(self.holds)] for n in range(dice)])
        self.keeps_of_throw = self._row_of_code[dice_codes[-1] @ is_held].astype(np.intp)
        """For each throw, the row of what each hold keeps. The first holds all the dice."""
        self._sizes = np.array([len(keep) for keep in keeps])
        self._orders = np.array([*map(_orders_of, self.throws)], dtype=np.float32)

    def throw_row(self, dice: Sequence[int]) -> int:
        return self.keep_row(dice) - self.first_throw

    def keep_row(self, faces: Sequence[int]) -> int:
        return self._keep_rows[tuple(sorted(faces))]

    def expect(self, throw_values: Values) -> list[Values]:
        """For each size of keep, what each is worth when the other dice are thrown.

        Throwing several dice is throwing one and then the rest, so each size follows from the next.
        """
        # Multiplying by a rounded sixth would err in the same direction every time.
        divide = np.floor_divide if throw_values.dtype.kind == "i" else np.divide
        by_size = [throw_values]
        for one_more in reversed(self._one_more):
            total = np.add.reduce(by_size[-1].take(one_more, axis=0))
            by_size.append(divide(total, len(FACES), out=total))
        return by_size[::-1]

    def choose(self, keep_values: list[Values]) -> Values:
        """What each throw is worth to someone who keeps its best part."""
        best = keep_values[0]
        for own, one_fewer in zip(keep_values[1:], self._one_fewer[1:], strict=True):
            best = np.maximum.reduce(best.take(one_fewer, axis=0))
            np.maximum(best, own, out=best)
        return best

    def roll_by_roll(self, stop_values: Iterable[Values]) -> Iterator[list[Values]]:
        """As `expect`, with 1, 2, … rolls left, given what stopping is worth with 0, 1, … left."""
        by_size: list[Values] = []
        for stop in stop_values:
            # Holding all the dice is not a move, but stopping is.
            by_size = self.expect(self.choose([*by_size[:-1], stop]) if by_size else stop)
            yield by_size

    def keep_values(self, stop_values: Iterable[Values]) -> list[Values]:
        return [np.concatenate(by_size) for by_size in self.roll_by_roll(stop_values)]

    def turn_values(self, stop_values: Iterable[Values]) -> Values:
        """What a turn of 1, 2, … rolls is worth before its first."""
        stops, values = iter(stop_values), []
        best = next(stops)
        for stop in stops:
            by_size = self.expect(best)
            values.append(by_size[0][0])
            best = self.choose([*by_size[:-1], stop])
        # Nothing is kept before the first roll, so the other keeps need no values.
        return np.array([*values, np.einsum("t,t...", self._orders, best) / self._orders.sum()])

    def turn_value(self, final_values: Values, rolls: int) -> Values:
        last: Values = self.turn_values(repeat(final_values, rolls))[-1]
        return last

    def final_chances(self, final_values: Values, rolls: int) -> Values:
        """The chance of ending on each throw, for someone who plays for these values."""
        (throws, count), keeps = final_values.shape, len(self._codes)
        chances: Values = np.repeat(self._outcomes[:, :1], count, axis=1)
        for values in reversed(self.keep_values(repeat(final_values, rolls - 1))):
            holds = values[self.keeps_of_throw].argmax(axis=1)
            kept = self.keeps_of_throw[np.arange(throws)[:, None], holds] * count + np.arange(count)
            keep_chances = np.bincount(kept.ravel(), chances.ravel(), keeps * count)
            chances = self._outcomes @ keep_chances.reshape(keeps, count)
        return chances

    def thrown(self, keep_rows: Values, faces: Values) -> Values:
        """The throws that these keeps become. Each takes what it needs from its row of `faces`."""
        is_thrown = np.arange(self.dice) >= self._sizes[keep_rows, None]
        codes = self._codes[keep_rows] + _CODE_OF_FACE[faces * is_thrown].sum(axis=1)
        rows: Values = self._row_of_code[codes] - self.first_throw
        return rows

    @cached_property
    def _outcomes(self) -> Values:
        """The chance of each throw (rows) after each keep (columns)."""
        return np.concatenate(self.expect(np.eye(len(self.throws)))).T


def _orders_of(throw: Dice) -> int:
    """In how many orders these faces can fall."""
    return factorial(len(throw)) // prod(factorial(throw.count(face)) for face in FACES)


lattice_of = cache(Lattice)
