"""What the games add up to. Intervals are taken over pairs, whose games are not independent."""

import math
import statistics
from collections.abc import Callable, Sequence
from typing import NamedTuple

from .games import Mistake, Outcome

_Z_95 = statistics.NormalDist().inv_cdf(0.975)
_ROUNDING = 1e-12


class Mean(NamedTuple):
    value: float
    margin: float | None
    """Half the width of its 95% interval. One deal alone gives none."""


class Rate(NamedTuple):
    """A share of the decided games, and its 95% interval."""

    value: float
    low: float
    high: float


class Standing(NamedTuple):
    win_rate: Rate | None
    score: Mean | None
    loss: Mean | None
    illegal_moves: int


class _Ratio(NamedTuple):
    value: float
    games: int
    deals: int
    error: float


def standing(deals: Sequence[Sequence[Outcome]], player: int, rival: int | None = None) -> Standing:
    """A deal is all the games that had the same dice."""
    own = [[o for o in deal if o.player == player and rival in (None, o.rival)] for deal in deals]
    own = [deal for deal in own if deal]
    wins = _ratio(own, lambda each: each.won, lambda each: each.is_decided)
    score = _ratio(own, lambda each: each.score or 0, lambda each: each.score is not None)
    loss = _ratio(own, lambda each: each.loss, lambda each: True)
    return Standing(
        win_rate=_wilson(wins) if wins else None,
        score=_mean(score) if score else None,
        loss=_mean(loss) if loss else None,
        illegal_moves=sum(each.illegal_moves for deal in own for each in deal),
    )


def costliest_mistakes(
    deals: Sequence[Sequence[Outcome]], player: int, count: int
) -> list[Mistake]:
    worst = [each.worst for deal in deals for each in deal if each.player == player and each.worst]
    distinct = {each.text: each for each in sorted(worst, key=lambda each: (-each.loss, each.game))}
    return list(distinct.values())[:count]


def _ratio(
    deals: Sequence[Sequence[Outcome]],
    amount: Callable[[Outcome], float],
    count: Callable[[Outcome], bool],
) -> _Ratio | None:
    amounts, counts = ([sum(map(of, deal)) for deal in deals] for of in (amount, count))
    if not (total := int(sum(counts))):
        return None
    ratio = sum(amounts) / total
    residuals = [own - ratio * games for own, games in zip(amounts, counts, strict=True)]
    spread = statistics.stdev(residuals) if len(deals) > 1 else 0
    return _Ratio(ratio, total, len(deals), spread * math.sqrt(len(deals)) / total)


def _mean(ratio: _Ratio) -> Mean:
    return Mean(ratio.value, _t_95(ratio.deals - 1) * ratio.error if ratio.deals > 1 else None)


def _t_95(freedom: int) -> float:
    """Student's t, from a table and then from its series, which is within 0.01."""
    table = (12.71, 4.30, 3.18, 2.78)
    series = _Z_95 + 2.372 / freedom + 2.822 / freedom**2 + 2.556 / freedom**3
    return table[freedom - 1] if freedom <= len(table) else series


def _wilson(wins: _Ratio) -> Rate:
    """Wilson's interval, for as many independent games as would vary as little as these did.

    Where every deal went the same way that cannot be told, and each game counts as one.
    """
    rate = wins.value
    if wins.error > _ROUNDING:
        pull = (_t_95(wins.deals - 1) * wins.error) ** 2 / (rate * (1 - rate))
    else:
        pull = _Z_95**2 / wins.games
    middle = (rate + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return Rate(rate, max(middle - margin, 0), min(middle + margin, 1))
