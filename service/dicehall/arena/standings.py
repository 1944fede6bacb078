"""What the games add up to. Intervals are taken over pairs, whose games are not independent."""

import math
import statistics
from collections.abc import Callable, Sequence
from typing import NamedTuple

from .pairs import Mistake, Outcome

_Z_95 = statistics.NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """A value and half the width of its 95% interval."""

    value: float
    margin: float


class Standing(NamedTuple):
    win_rate: Estimate | None
    """The share of the decided games."""
    score: Estimate | None
    loss: Estimate | None


def standing(deals: Sequence[Sequence[Outcome]], player: int, rival: int | None = None) -> Standing:
    """A deal is all the games that had the same dice."""
    own = [[o for o in deal if o.player == player and rival in (None, o.rival)] for deal in deals]

    def ratio(
        amount: Callable[[Outcome], float], count: Callable[[Outcome], bool]
    ) -> Estimate | None:
        return _ratio(
            [sum(map(amount, each)) for each in own], [sum(map(count, each)) for each in own]
        )

    return Standing(
        win_rate=ratio(lambda each: each.won, lambda each: each.is_decided),
        score=ratio(lambda each: each.score or 0, lambda each: each.score is not None),
        loss=ratio(lambda each: each.loss, lambda each: True),
    )


def costliest_mistakes(
    deals: Sequence[Sequence[Outcome]], player: int, count: int
) -> list[Mistake]:
    worst = [each.worst for deal in deals for each in deal if each.player == player and each.worst]
    distinct = {each.text: each for each in sorted(worst, key=lambda each: (-each.loss, each.game))}
    return list(distinct.values())[:count]


def _ratio(amounts: Sequence[float], counts: Sequence[int]) -> Estimate | None:
    if not any(counts):
        return None
    ratio = sum(amounts) / sum(counts)
    residuals = [amount - ratio * count for amount, count in zip(amounts, counts, strict=True)]
    error = statistics.stdev(residuals) * math.sqrt(len(counts)) / sum(counts)
    return Estimate(ratio, _Z_95 * error)
