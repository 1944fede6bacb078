"""Many games at once, played for points, to see what a solution's play really scores."""

from typing import NamedTuple

import numpy as np

from ..dice import FACES
from .lattice import Values
from .sheet_model import SheetModel, State, States
from .turns import OnProgress, Outlook, ignore_progress, in_batches, stop_values


class Games(NamedTuple):
    """The arrays have a column for each game."""

    points: Values
    """With a row for each box of the model."""
    filled: Values
    upper: Values
    """These two have a row for the state in which each turn began."""
    totals: Values
    luck: Values
    """What each turn's ending was worth, less what that turn was worth at its start, added up."""

    @property
    def expected(self) -> float:
        """Luck averages 0, so taking it out leaves the same mean, and very little noise."""
        return float(np.mean(self.totals - self.luck))

    @property
    def margin(self) -> float:
        """Of `expected`, with 95% confidence."""
        return float(1.96 * np.std(self.totals - self.luck) / np.sqrt(len(self.totals)))


def simulate(
    model: SheetModel,
    outlook: Outlook,
    count: int,
    on_progress: OnProgress = ignore_progress,
    seed: int = 0,
) -> Games:
    rng = np.random.default_rng(seed)
    points, filled, upper = np.zeros((3, model.turns, count), dtype=np.int32)
    games = Games(points, filled, upper, np.zeros(count), np.zeros(count))
    for batch in in_batches(model, count):
        own = Games(*(part[..., batch] for part in games))
        states, saved = model.states_of(State(0, 0), len(own.luck)), np.zeros(len(own.luck), int)
        while states.played < model.turns:
            states, left = _play_turn(model, outlook, states, model.rules.rolls + saved, own, rng)
            saved = left * model.rules.saved_rolls
        on_progress(min(batch.stop / count, 1))
    return games


def _play_turn(
    model: SheetModel,
    outlook: Outlook,
    states: States,
    rolls: Values,
    games: Games,
    rng: np.random.Generator,
) -> tuple[States, Values]:
    """Adds to `games`, and gives their next states and the rolls that they have left over."""
    endings, each = model.endings(states), np.arange(len(rolls))
    ahead, gain = outlook(endings.after).mean, endings.gain + endings.barred
    stops = list(
        stop_values(
            model, lambda left: gain + ahead[left][model.outcome_of], len(ahead), rolls.max()
        )
    )
    keep_values = np.array(model.lattice.keep_values(stops))
    throws, left = _roll(model, stops, keep_values, rolls, rng)

    offered = model.ending_of[:, throws]
    later = ahead[np.minimum(left, len(ahead) - 1), model.outcome_of[offered], each]
    worth = gain[offered, each] + later
    boxes = worth.argmax(axis=0)
    chosen = offered[boxes, each]
    games.points[boxes, each] = endings.points[chosen, each]
    games.filled[states.played], games.upper[states.played] = states.filled, states.upper
    games.totals[:] += gain[chosen, each]
    games.luck[:] += worth[boxes, each] - keep_values[rolls - 1, 0, each]
    return endings.after.part((model.outcome_of[chosen], each)), left


def _roll(
    model: SheetModel,
    stops: list[Values],
    keep_values: Values,
    rolls: Values,
    rng: np.random.Generator,
) -> tuple[Values, Values]:
    """The throw on which each game stops, and the rolls that it has left."""
    lattice, left = model.lattice, rolls.copy()
    kept, throws, goes_on = np.zeros_like(left), np.zeros_like(left), np.ones(len(left), dtype=bool)
    for after in reversed(range(rolls.max())):
        rolling = np.flatnonzero(goes_on & (left > after))
        faces = rng.integers(FACES.start, FACES.stop, (len(rolling), lattice.dice))
        throws[rolling], left[rolling] = lattice.thrown(kept[rolling], faces), after
        if after:
            keeps = lattice.keeps_of_throw[throws[rolling]]
            values = keep_values[after - 1, keeps, rolling[:, None]]
            values[:, 0] = stops[after][throws[rolling], rolling]
            holds = values.argmax(axis=1)
            kept[rolling], goes_on[rolling] = keeps[np.arange(len(rolling)), holds], holds > 0
    return throws, left
