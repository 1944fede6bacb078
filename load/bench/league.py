"""How many games it takes to rank three players rightly, on the same dice and on their own."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from dicehall_engine.strategy.arena import level, play_game, secret_for
from dicehall_engine.variants import get_variant

from .suspicion import SLIPS, slipping

_YAHTZEE = get_variant("yahtzee")
_GAMES_IN_A_RUN, _LEAGUES, _SURE = 200, 2000, 0.95
_LENGTHS = (1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700, 1000, 1500, 2000)

_Numbers = NDArray[np.int64]


async def league(runs: int) -> None:
    """Leagues are drawn, with replacement, from games that all three have played alone."""
    best_first, count = [level("hard"), slipping(SLIPS), level("medium")], runs * _GAMES_IN_A_RUN
    games = [
        [play_game(_YAHTZEE, [each], secret_for(1, game)) for game in range(count)]
        for each in best_first
    ]
    totals = np.array([[sum(game.result.totals or ()) for game in own] for own in games])
    skills = np.array(
        [[-sum(each.decision.loss for each in game.decisions) for game in own] for own in games]
    )
    print(f"mean totals {totals.mean(axis=1).round(1)}, skills {skills.mean(axis=1).round(1)}")
    chance = np.random.default_rng(1)

    def same(length: int) -> _Numbers:
        return np.stack([chance.integers(count, size=(_LEAGUES, length))] * len(games))

    def separate(length: int) -> _Numbers:
        return chance.integers(count, size=(len(games), _LEAGUES, length))

    for name, values, draw in (
        ("points on separate dice", totals, separate),
        ("points on the same dice", totals, same),
        ("skill on the same dice", skills, same),
    ):
        print(f"by {name}: right in {_SURE:.0%} of leagues after {_needed(values, draw)} games")


def _needed(values: NDArray[np.float64], draw: Callable[[int], _Numbers]) -> int | None:
    for length in _LENGTHS:
        sums = [own[drawn].sum(axis=1) for own, drawn in zip(values, draw(length), strict=True)]
        if (np.diff(sums, axis=0) < 0).all(axis=0).mean() >= _SURE:
            return length
    return None
