"""Playing a score sheet for the win, not for the points.

Early on, final totals are taken to be normal, with the solved mean and spread. In the last turns
the rivals' totals have their exact distributions, and the chance of passing them is solved exactly.
Rivals are assumed to play for points.
"""

import numpy as np

from ..dice import MAX_ROLLS
from ..steps import Steps, remembered
from ..variants.sheet import SheetVariant
from .advice import SheetPlan
from .lattice import THROWS, Values, final_chances, turn_value
from .sheet_model import SheetModel, State, best_ending, model_of
from .tables import tables_of

_EXACT_TURNS = 4
_TOTALS = np.arange(2048)
# Decides between moves that are equally sure to win, or to lose.
_WORTH_OF_A_POINT = 1e-8

Progress = tuple[State, int]
"""A sheet's state and its total so far."""


@remembered(256)
def plan_to_win(
    rules: SheetVariant, own: Progress, rivals: tuple[Progress, ...]
) -> Steps[SheetPlan]:
    model, tables = model_of(rules), tables_of(rules)
    state, total = own
    endings = model.endings(state.filled, state.armed)
    gain, after = model.successors(endings, np.array([state.upper]))
    expected = total + gain + tables["mean"][after]
    if model.boxes_left(state.filled) <= _EXACT_TURNS:
        passing = np.ones(len(_TOTALS))
        for progress in rivals:
            passing *= yield from _chance_of_passing(model, progress)
        chance = yield from _exact_chance(model, passing, after, total + gain)
    else:
        variance = tables["spread"][after].astype(float) ** 2
        chance = np.ones_like(expected)
        for rival, rival_total in rivals:
            lead = expected - rival_total - tables["mean"][rival]
            chance *= _normal_cdf(lead, variance + float(tables["spread"][rival]) ** 2)
    return SheetPlan.of(endings, (chance + _WORTH_OF_A_POINT * expected)[:, 0])


def _chance_of_passing(model: SheetModel, rival: Progress) -> Steps[Values]:
    """For each final total, the chance that it beats this rival's, a tie counting half."""
    state, total = rival
    if model.boxes_left(state.filled) > _EXACT_TURNS:
        tables = tables_of(model.rules)
        lead = _TOTALS - total - float(tables["mean"][state])
        return _normal_cdf(lead, float(tables["spread"][state]) ** 2)
    to_come = yield from _points_to_come(model, state)
    chances = np.zeros(len(_TOTALS))
    chances[total : total + len(to_come)] = to_come
    return np.cumsum(chances) - chances / 2


@remembered(8192)
def _points_to_come(model: SheetModel, state: State) -> Steps[Values]:
    """The chance of each number of further points, for someone who plays for points."""
    if state.filled == model.full:
        return np.ones(1)
    yield
    endings = model.endings(state.filled, state.armed)
    gain, after = model.successors(endings, np.array([state.upper]))
    values = (gain + tables_of(model.rules)["mean"][after])[:, 0]
    chosen = endings.open_to[values[endings.open_to].argmax(axis=0), range(len(THROWS))]
    chances = np.bincount(chosen, final_chances(values[chosen], MAX_ROLLS))
    total = np.zeros(len(_TOTALS))
    for ending in np.flatnonzero(chances):
        rest = yield from _points_to_come(model, State(*(int(part[ending, 0]) for part in after)))
        total[gain[ending, 0] :][: len(rest)] += chances[ending] * rest
    return np.trim_zeros(total, "b").copy()


def _exact_chance(
    model: SheetModel, passing: Values, states: tuple[Values, Values, Values], totals: Values
) -> Steps[Values]:
    """The best chance of winning from each of these standings, which have equally many boxes."""
    if states[0].flat[0] == model.full:
        final: Values = passing[totals]
        return final
    shape = (*model.shape, len(_TOTALS))
    distinct, places = np.unique(
        np.ravel_multi_index((*states, totals), shape), return_inverse=True
    )
    filled, armed, uppers, totals_now = np.unravel_index(distinct, shape)
    chance = np.empty(len(distinct))
    for sheet in set(zip(filled.tolist(), armed.tolist(), strict=True)):
        alike = (filled == sheet[0]) & (armed == sheet[1])
        endings = model.endings(*sheet)
        gain, after = model.successors(endings, uppers[alike])
        yield
        values = yield from _exact_chance(model, passing, after, totals_now[alike] + gain)
        chance[alike] = turn_value(best_ending(endings, values), MAX_ROLLS)
    return chance[places].reshape(totals.shape)


def _normal_cdf(lead: Values, variance: Values | float) -> Values:
    # A logistic curve that is within 0.01 of the normal one, since NumPy has no error function.
    chance: Values = (1 + np.tanh(0.85 * lead / np.sqrt(variance + 1))) / 2
    return chance
