"""One turn played exactly from each of many states, given what the states after it are worth."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from .lattice import Values
from .sheet_model import SheetModel, States

# Playing for the mean plus this much of the mean square changes no decision that matters, so the
# difference that it makes to a state's value is that state's mean square.
_NUDGE = np.float32(1e-4)
# The arrays of one batch should fit in a processor's cache.
_CELLS_IN_A_BATCH = 2**16


class ToCome(NamedTuple):
    """The points still to come under best play, with a first axis for 0, 1, … saved rolls.

    Any further saved rolls are worth nothing more.
    """

    mean: Values
    variance: Values


Outlook = Callable[[States], ToCome]
OnProgress = Callable[[float], None]


def ignore_progress(done: float) -> None:
    pass


def in_batches(model: SheetModel, count: int, share: float = 1) -> Iterator[slice]:
    size = int(share * min(_CELLS_IN_A_BATCH // len(model.lattice.throws), 512))
    return (slice(start, start + size) for start in range(0, count, size))


def stop_values(
    model: SheetModel, ending_values: Callable[[int], Values], counts: int, rolls: int
) -> Iterator[Values]:
    """What each throw is worth with 0, 1, … rolls left over, of which `counts` are told apart."""
    for left in range(rolls):
        if left < counts:
            best = model.best(ending_values(left))
        yield best


def play_turn(model: SheetModel, states: States, outlook: Outlook, counts: int) -> ToCome:
    """For sheets with each number of saved rolls below `counts`."""
    endings, rolls = model.endings(states), model.rules.rolls
    ahead = outlook(endings.after)
    # Single precision is twice as fast, and is exact enough for the small differences from this.
    centre = (ahead.mean[0].take(model.outcome_of, axis=0) + endings.barred).max(axis=0)

    def plain(left: int) -> Values:
        values: Values = (ahead.mean[left] - centre).take(model.outcome_of, axis=0)
        values += endings.gain
        return values

    def nudged(left: int) -> Values:
        values = plain(left)
        values += _NUDGE * (values**2 + ahead.variance[left].take(model.outcome_of, axis=0))
        return values

    def turn_values(ending_values: Callable[[int], Values]) -> Values:
        stops = stop_values(
            model,
            lambda left: ending_values(left) + endings.barred,
            len(ahead.mean),
            rolls + counts - 1,
        )
        return model.lattice.turn_values(stops)[rolls - 1 :]

    mean = turn_values(plain)
    square = (turn_values(nudged) - mean) / _NUDGE
    return ToCome(centre + mean, np.maximum(square - mean**2, 0))
