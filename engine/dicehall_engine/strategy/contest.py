"""Playing a score sheet for the win, not for the points.

Early on, final totals are taken to be normal, with the solved mean and spread. In the last turns
the rivals' totals have their exact distributions, and the chance of passing them is solved exactly,
unless too many ways are still open. Rivals are assumed to play for points.
"""

import contextlib
from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache

from ..steps import Steps, remembered
from ..variants.sheet import Sheet
from .advice import PLANS_BYTES, SheetPlan
from .lattice import Values
from .positions import SheetPosition
from .sheet_model import Endings, SheetModel, State, States, model_of
from .solutions import Solution
from .turns import in_batches

# Decides between moves that are equally sure to win, or to lose.
_WORTH_OF_A_POINT = 1e-8
_MOST_STANDINGS = 1000
# An estimate's spreads are rough, and risks that are taken on their word lose more games than they
# win. So a rival's variance counts this many times, which leaves only the clear risks worth taking.
_DOUBT_OF_AN_ESTIMATE = 7

_plans: LRUCache[Hashable, SheetPlan] = LRUCache(PLANS_BYTES, lambda plan: plan.size)


class _TooMany(Exception):
    """An exact answer would take too long."""


class _Progress(NamedTuple):
    state: State
    total: int
    saved_rolls: int


def plan_to_win(
    position: SheetPosition, rivals: Sequence[Sheet], solution: Solution
) -> Steps[SheetPlan]:
    model = model_of(position.rules)
    seats = tuple(
        _Progress(model.state_of(sheet), sheet.total, sheet.saved_rolls)
        for sheet in (position.sheet, *rivals)
    )
    return remembered(_plans, (solution.key, seats), _Contest(model, solution).plan(*seats))


class _Contest:
    def __init__(self, model: SheetModel, solution: Solution) -> None:
        self._model = model
        self._outlook = solution.outlook(model)
        self._doubt = 1 if solution.exact else _DOUBT_OF_AN_ESTIMATE
        # Each further turn multiplies the work, and saved rolls would multiply it again.
        exact_turns = 1 if model.rules.saved_rolls else 3 if model.rules.dice > 5 else 4
        self._first_exact_turn = model.turns - exact_turns

    def plan(self, own: _Progress, *rivals: _Progress) -> Steps[SheetPlan]:
        model, states = self._model, self._model.states_of(own.state)
        endings, rolls = model.endings(states), model.rules.rolls + own.saved_rolls
        mean, variance = (part[:rolls, model.outcome_of] for part in self._outlook(endings.after))
        expected = own.total + endings.gain + mean.astype(float)
        chance = np.ones_like(expected)
        for rival in rivals:
            rival_mean, rival_variance = self._final_total(rival)
            chance *= _normal_cdf(expected - rival_mean, variance + self._doubt * rival_variance)
        if states.played >= self._first_exact_turn:
            totals = np.arange(own.total + (model.turns - states.played) * model.most_gain + 1)
            passing = np.ones(len(totals))
            for rival in rivals:
                passing *= yield from self._chance_of_passing(rival, totals)
            with contextlib.suppress(_TooMany):
                chance[:] = yield from self._chance_after(endings, np.array([own.total]), passing)
        yield
        return SheetPlan.of(model, chance + _WORTH_OF_A_POINT * expected + endings.barred, rolls)

    def _final_total(self, rival: _Progress) -> tuple[float, float]:
        """Its mean and its variance."""
        mean, variance = self._outlook(self._model.states_of(rival.state))
        saved = min(rival.saved_rolls, len(mean) - 1)
        return rival.total + mean[saved].item(), variance[saved].item()

    def _chance_of_passing(self, rival: _Progress, totals: Values) -> Steps[Values]:
        """For each of these final totals, the chance that it wins, a tie counting half."""
        states = self._model.states_of(rival.state)
        if states.played >= self._first_exact_turn:
            with contextlib.suppress(_TooMany):
                exactly = yield from self._chances_of_totals(states, rival)
                exactly = np.pad(exactly, (0, len(totals)))[: len(totals)]
                passing: Values = np.cumsum(exactly) - exactly / 2
                return passing
        mean, variance = self._final_total(rival)
        return _normal_cdf(totals - mean, variance)

    def _chances_of_totals(self, states: States, rival: _Progress) -> Steps[Values]:
        finals = np.array([rival.total])
        chances: Values = np.ones(1)
        while states.played < self._model.turns:
            endings = self._model.endings(states)
            reached = yield from self._ending_chances(states, rival.saved_rolls)
            which = reached.nonzero()
            states, finals, places = self._distinct(endings, finals, which)
            chances = np.bincount(places, reached[which] * chances[which[1]])
        return np.bincount(finals, chances)

    def _ending_chances(self, states: States, saved_rolls: int) -> Steps[Values]:
        """For someone who plays for points, and has no later turn to save rolls for."""
        model, found = self._model, []
        keys, first, places, _ = np.unique_all(states.filled.astype(int) << 8 | states.upper)
        for batch in in_batches(model, len(keys), share=0.25):
            yield
            endings = model.endings(states.part(first[batch]))
            ahead = self._outlook(endings.after).mean[0, model.outcome_of].astype(float)
            offered = (endings.gain + endings.barred + ahead)[model.ending_of]
            throws = model.lattice.final_chances(
                offered.max(axis=0), model.rules.rolls + saved_rolls
            )
            chosen = np.take_along_axis(model.ending_of.T, offered.argmax(axis=0), axis=1)
            chances = np.zeros(ahead.shape)
            np.add.at(chances, (chosen, np.arange(chosen.shape[1])), throws)
            found.append(chances)
        return np.hstack(found)[:, places]

    def _chance_after(self, endings: Endings, totals: Values, passing: Values) -> Steps[Values]:
        """The best chance of winning after each ending."""
        model, allowed = self._model, np.nonzero(endings.barred == 0)
        yield
        states, totals, places = self._distinct(endings, totals, allowed)
        reached = passing[totals]
        yield
        if states.played < model.turns:
            later = yield from self._chance_after(onward := model.endings(states), totals, passing)
            for batch in in_batches(model, len(totals)):
                yield
                best = model.best(later[:, batch] + onward.barred[:, batch])
                reached[batch] = model.lattice.turn_value(best, model.rules.rolls)
        chances = np.zeros(endings.gain.shape)
        chances[allowed] = reached[places]
        return chances

    def _distinct(
        self, endings: Endings, totals: Values, which: tuple[Values, ...]
    ) -> tuple[States, Values, Values]:
        """The states and totals that these endings lead to, and the place of each among them."""
        rows, columns = which
        after = endings.after.part((self._model.outcome_of[rows], columns))
        after = after._replace(upper=self._model.upper.settled(after.filled, after.upper))
        totals = totals[columns] + endings.gain[which].astype(int)
        _, first, places, _ = np.unique_all(totals << 40 | after.upper << 32 | after.filled)
        if len(first) > _MOST_STANDINGS and after.played < self._model.turns:
            raise _TooMany
        return after.part(first), totals[first], places


def _normal_cdf(lead: Values, variance: Values | float) -> Values:
    # A logistic curve that is within 0.01 of the normal one, since NumPy has no error function.
    chance: Values = (1 + np.tanh(0.85 * lead / np.sqrt(variance + 1))) / 2
    return chance
