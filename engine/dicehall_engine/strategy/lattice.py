"""The arithmetic of one turn, whatever is being played for.

A *throw* is five sorted dice (there are 252) and a *keep* is up to five (462). Values are arrays
with a row for each; further axes hold separate problems, solved at once.
"""

from collections.abc import Sequence
from itertools import combinations, combinations_with_replacement, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..dice import DICE_COUNT, FACES, POSITIONS, Dice

Values = NDArray[Any]

_BY_SIZE = [list(combinations_with_replacement(FACES, size)) for size in range(DICE_COUNT + 1)]
_PLACE_IN_SIZE = {keep: place for keeps in _BY_SIZE for place, keep in enumerate(keeps)}

THROWS = _BY_SIZE[DICE_COUNT]
KEEPS = [keep for keeps in _BY_SIZE for keep in keeps]
HOLDS = [held for size in range(DICE_COUNT + 1) for held in combinations(POSITIONS, size)]

_KEEP_ROW = {keep: row for row, keep in enumerate(KEEPS)}
_ROWS_OF_SIZE = [slice(*span) for span in pairwise(np.cumsum([0, *map(len, _BY_SIZE)]))]


def throw_row(dice: Sequence[int]) -> int:
    return _PLACE_IN_SIZE[tuple(sorted(dice))]


def keep_row(faces: Sequence[int]) -> int:
    return _KEEP_ROW[tuple(sorted(faces))]


def _without(keep: Dice, position: int) -> Dice:
    return keep[:position] + keep[position + 1 :]


_ONE_MORE = [
    np.array([[throw_row((*keep, face)) for keep in keeps] for face in FACES])
    for keeps in _BY_SIZE[:-1]
]
_ONE_FEWER = [
    np.array([[_PLACE_IN_SIZE[_without(keep, n)] for keep in keeps] for n in range(size)])
    for size, keeps in enumerate(_BY_SIZE)
]
_KEEPS_OF_THROW = np.array(
    [[_KEEP_ROW[tuple(throw[n] for n in held)] for held in reversed(HOLDS)] for throw in THROWS]
)


def expect(throw_values: Values) -> list[Values]:
    """For each size of keep, what each is worth when the other dice are thrown.

    Throwing several dice is throwing one and then the rest, so each size follows from the next.
    """
    by_size = [throw_values]
    for one_more in reversed(_ONE_MORE):
        total = by_size[-1].take(one_more, axis=0).sum(axis=0)
        total *= 1 / len(FACES)
        by_size.append(total)
    return by_size[::-1]


def choose(keep_values: list[Values]) -> Values:
    """What each throw is worth to someone who keeps its best part."""
    best = keep_values[0]
    for own, one_fewer in zip(keep_values[1:], _ONE_FEWER[1:], strict=True):
        best = best.take(one_fewer, axis=0).max(axis=0)
        np.maximum(best, own, out=best)
    return best


def turn_value(final_values: Values, rolls: int) -> Values:
    """What a turn of this many rolls is worth before its first."""
    values = final_values
    for _ in range(rolls - 1):
        values = choose(expect(values))
    first: Values = expect(values)[0][0]
    return first


def keep_values(stop_values: Sequence[Values]) -> list[Values]:
    """What each keep is worth with 1, 2, … rolls left, given what stopping is worth with 0, 1, …"""
    found = []
    showing = stop_values[0]
    for stop in stop_values[1:]:
        by_size = expect(showing)
        found.append(np.concatenate(by_size))
        # Holding all five is not a move, and stopping later may be worth something else.
        showing = np.maximum(choose([*by_size[:-1], stop]), stop)
    return [*found, np.concatenate(expect(showing))]


def final_chances(final_values: Values, rolls: int) -> Values:
    """The chance of ending on each throw, for someone who plays for these values."""
    chances = _thrown(np.eye(1, len(KEEPS))[0])
    for values in reversed(keep_values([final_values] * rolls)[:-1]):
        best = _KEEPS_OF_THROW[range(len(THROWS)), values[_KEEPS_OF_THROW].argmax(axis=1)]
        chances = _thrown(np.bincount(best, chances, len(KEEPS)))
    return chances


def _thrown(keep_chances: Values) -> Values:
    chances = keep_chances[_ROWS_OF_SIZE[0]]
    for one_more, rows in zip(_ONE_MORE, _ROWS_OF_SIZE[1:], strict=True):
        shares = np.tile(chances / len(FACES), len(FACES))
        chances = np.bincount(one_more.ravel(), shares) + keep_chances[rows]
    return chances
