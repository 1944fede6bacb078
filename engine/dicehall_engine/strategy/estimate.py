"""Estimating a score sheet that has too many states to solve.

Each turn gets a small linear model of what a state is worth, fitted backwards from the full sheet:
some states are sampled, one turn is played exactly from each against the next turn's model, and
least squares does the rest. The features are each filled box, each pair of them, and how much the
upper bonus is still worth to players with more or fewer rolls, also times each filled box.

That is done twice. The first time the states are drawn at random, and the second time most are
those among which the first model's own games had to choose.
"""

import dataclasses
from collections.abc import Callable, Mapping
from functools import cache, partial

import numpy as np
from msgspec.structs import replace

from ..variants.sheet import SheetVariant
from .exact import look_up, solve_exactly
from .lattice import Values
from .sheet_model import SheetModel, States
from .simulation import simulate
from .turns import OnProgress, ToCome, ignore_progress, in_batches, play_turn

_EXTRA_ROLLS = (0, 1, 2, 4, 7)
_FIRST_SAMPLES, _SAMPLES = 1200, range(2000, 4001)
_THROWS_TO_SPEND = 525_000_000
_GAMES_TO_LEARN_FROM = 280
_SHARE_FROM_GAMES, _SHARE_SETTLED = 0.7, 0.15
_RIDGE = 0.05


def estimate(model: SheetModel, on_progress: OnProgress = ignore_progress) -> dict[str, Values]:
    rules, rng = model.rules, np.random.default_rng(0)
    most_counts = min(model.saved_counts(model.turns - 1), 4 * rules.rolls + 5)
    tables = {"prospects": _prospects(model)}
    features = _features(model, tables, _at_random(model, 0, 1, rng)).shape[1]
    shape = model.turns + 1, features, len(ToCome._fields), most_counts
    tables["weights"] = np.zeros(shape, dtype=np.float32)
    _fit_backwards(
        model,
        tables,
        lambda turn: _at_random(model, turn, _FIRST_SAMPLES, rng),
        lambda done: on_progress(0.3 * done),
    )

    games = simulate(model, partial(predict, model, tables), _GAMES_TO_LEARN_FROM, seed=1)
    throws_each = model.turns * (rules.rolls + most_counts - 1) * len(model.lattice.throws)
    count = np.clip(_THROWS_TO_SPEND // throws_each, _SAMPLES[0], _SAMPLES[-1])

    def mostly_from_games(turn: int) -> States:
        wide = _at_random(model, turn, round(count * (1 - _SHARE_FROM_GAMES)), rng)
        if not turn:
            return wide
        before = States(games.filled[turn - 1], games.upper[turn - 1], turn - 1)
        after = model.endings(before).after
        is_open = (after.filled ^ before.filled) & ~model.armed_bit
        near = after.part(tuple(rng.permutation(np.argwhere(is_open)).T))
        near = near.part(slice(round(count * _SHARE_FROM_GAMES)))
        return States(np.append(wide.filled, near.filled), np.append(wide.upper, near.upper), turn)

    _fit_backwards(model, tables, mostly_from_games, lambda done: on_progress(0.3 + 0.7 * done))
    return tables


def _fit_backwards(
    model: SheetModel,
    tables: Mapping[str, Values],
    sample: Callable[[int], States],
    on_progress: OnProgress,
) -> None:
    weights, outlook = tables["weights"], partial(predict, model, tables)
    for turn in reversed(range(model.turns)):
        filled, upper, _ = sample(turn)
        distinct = np.unique([filled, model.upper.settled(filled, upper)], axis=1).astype(np.int32)
        states = States(distinct[0], distinct[1], turn)
        counts = min(model.saved_counts(turn), weights.shape[-1])
        found = [
            play_turn(model, states.part(batch), outlook, counts)
            for batch in in_batches(model, len(states.filled))
        ]
        targets: Values = np.concatenate(found, axis=-1).reshape(-1, len(states.filled)).T
        fitted = _fit(_features(model, tables, states), targets)
        weights[turn, :, :, :counts] = fitted.reshape(len(fitted), -1, counts)
        on_progress(1 - turn / model.turns)


def predict(model: SheetModel, tables: Mapping[str, Values], states: States) -> ToCome:
    """As `_features` times the weights, but with each set of filled boxes worked out only once."""
    weights = tables["weights"][states.played, :, :, : model.saved_counts(states.played)]
    flat = weights.reshape(len(weights), -1)
    filled, places = np.unique_inverse(states.filled.ravel())
    boxes = _boxes(model, filled)
    pairs = _pairs(boxes)
    values = (pairs @ flat[: pairs.shape[1]])[places]
    prospects = tables["prospects"][model.upper.place(states.filled, states.upper).ravel()]
    by_prospect = flat[pairs.shape[1] :].reshape(-1, boxes.shape[1], flat.shape[1])
    for prospect, own in zip(prospects.T, by_prospect, strict=True):
        values += prospect[:, None] * (boxes @ own)[places]
    mean, variance = values.T.reshape(*weights.shape[1:], *states.filled.shape)
    return ToCome(mean, np.maximum(variance, 0))


def _features(model: SheetModel, tables: Mapping[str, Values], states: States) -> Values:
    boxes = _boxes(model, states.filled)
    prospects = tables["prospects"][model.upper.place(states.filled, states.upper)]
    return np.hstack([_pairs(boxes), *(prospect[:, None] * boxes for prospect in prospects.T)])


def _boxes(model: SheetModel, filled: Values) -> Values:
    """A column that is always 1, and then one for each bit of `filled`."""
    bits = np.arange(1 + model.turns + bool(model.armed_bit), dtype=np.int32)
    columns: Values = ((filled[:, None] << 1 | 1) >> bits & 1).astype(np.float32)
    return columns


def _pairs(boxes: Values) -> Values:
    first, second = _pair_indices(boxes.shape[1])
    rows = np.ascontiguousarray(boxes.T)
    pairs: Values = (rows[first] * rows[second]).T
    return pairs


_pair_indices = cache(np.triu_indices)


def _prospects(model: SheetModel) -> Values:
    """For each state of the upper section, the share of the bonus that it is worth alone."""
    section, definition = model.upper, model.rules.definition
    boxes = tuple(box for box in definition.boxes if box.face)
    own = replace(definition, boxes=boxes, saved_rolls=False, joker=None)
    upper_only = SheetVariant.of(own, id="upper", version=1, options=())
    states = States(section.filled, section.sums, 0)
    settled = states._replace(upper=np.full_like(section.sums, section.threshold))
    shares = []
    for extra in _EXTRA_ROLLS if section.threshold else ():
        alone = SheetModel(dataclasses.replace(upper_only, rolls=definition.rolls + extra))
        tables = solve_exactly(alone)
        worth = look_up(alone, tables, states).mean - look_up(alone, tables, settled).mean
        shares.append(worth[0] / section.bonus)
    return np.array(shares, dtype=np.float32).reshape(-1, len(section.sums)).T


def _at_random(model: SheetModel, turn: int, count: int, rng: np.random.Generator) -> States:
    """Unlikely states too, or else play would seek out those of which the model knows nothing."""
    section, sums = model.upper, np.bincount(model.upper.filled)
    is_filled = rng.permuted(np.tile(np.arange(model.turns) < turn, (4 * count, 1)), axis=1)
    sheets = is_filled @ (1 << np.arange(model.turns))
    # There is more to learn of a sheet that can have many upper sums.
    interest = np.sqrt(sums[sheets & section.mask])
    filled = rng.choice(sheets, count, p=interest / interest.sum())
    filled |= model.armed_bit * ((filled & model.joker_bit > 0) & (rng.random(count) < 0.5))
    first = np.searchsorted(section.filled, filled & section.mask)
    settled = first + sums[filled & section.mask] - 1
    is_settled = (rng.random(count) < _SHARE_SETTLED) | (first == settled)
    places = np.where(is_settled, settled, rng.integers(first, np.maximum(settled, first + 1)))
    return States(filled, section.sums[places], turn)


def _fit(features: Values, targets: Values) -> Values:
    features, usual = features.astype(float), targets.mean(axis=0, dtype=float)
    products = features.T @ features + _RIDGE * np.eye(features.shape[1])
    weights = np.linalg.solve(products, features.T @ (targets - usual))
    weights[0] += usual
    return weights
