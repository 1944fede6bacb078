"""Solving a score-sheet game, backwards from the full sheet."""

from collections.abc import Callable
from functools import cache

import numpy as np

from ..dice import MAX_ROLLS
from ..errors import Illegal
from ..variants.sheet import SheetVariant
from .lattice import THROWS, Values, turn_value
from .sheet_model import SheetModel, best_ending, model_of

# Playing for the mean plus this much of the mean square changes no decision that matters, so the
# difference that it makes to a state's value is that state's mean square.
_NUDGE = 1e-9
_SHEETS_CHECKED = 50


def solve_sheet(rules: SheetVariant, on_progress: Callable[[float], None]) -> dict[str, Values]:
    """For each state, the `mean` and `spread` of the points still to come under best play."""
    model = model_of(rules)
    mean, square = np.zeros(model.shape), np.zeros(model.shape)
    sheets = list(filter(model.can_arise, range(model.full)))
    _check_that_model_agrees(model, sheets[:: 1 + len(sheets) // _SHEETS_CHECKED])
    for filled in reversed(sheets):
        uppers = _uppers_to_solve(model, filled)
        for armed in (0, 1) if filled & model.bonus_bit else (0,):
            endings = model.endings(filled, armed)
            gain, after = model.successors(endings, uppers)
            ahead = mean[after]
            plain = gain + ahead
            nudged = plain + _NUDGE * (gain * (plain + ahead) + square[after])
            both = turn_value(best_ending(endings, np.hstack([plain, nudged])), MAX_ROLLS)
            plain, nudged = both[: len(uppers)], both[len(uppers) :]
            mean[filled, armed, uppers] = plain
            square[filled, armed, uppers] = (nudged - plain) / _NUDGE
        on_progress(1 - filled / model.full)
    spread = np.sqrt(np.maximum(square - mean**2, 0))
    return {"mean": mean.astype(np.float32), "spread": spread.round().astype(np.uint8)}


def _check_that_model_agrees(model: SheetModel, sheets: list[int]) -> None:
    """Tables of another game than the one that is played would be worse than none."""
    for filled in sheets:
        endings, boxes = model.endings(filled, 0), model.boxes_like(filled)
        for throw, offered in zip(THROWS, endings.open_to.T, strict=True):
            if {endings.choices[each] for each in offered} != set(
                model.rules.choices(boxes, throw)
            ):
                raise Illegal(
                    "no_solver",
                    f"The solver cannot follow what {model.rules.name} allows for {throw}.",
                )


def _uppers_to_solve(model: SheetModel, filled: int) -> Values:
    used = tuple(box for box in model.upper_boxes if filled & model.bit[box])
    return _reachable_uppers(model, used)


@cache
def _reachable_uppers(model: SheetModel, used: tuple[str, ...]) -> Values:
    sums = {0}
    for box in used:
        sums = {total + points for total in sums for points in model.possible_points[box]}
    return np.unique(model.settled(sum(model.bit[box] for box in used), np.array(list(sums))))
