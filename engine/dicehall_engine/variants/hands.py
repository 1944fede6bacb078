"""Games in which each seat makes one hand, and the best hand wins."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement

from ..dice import DICE_COUNT, FACES, Dice
from .base import Options, RuleSet


@dataclass(frozen=True)
class HandKind:
    id: str
    label: str
    example: Dice


@dataclass(frozen=True, kw_only=True, eq=False)
class HandVariant(RuleSet):
    ranking: Callable[[Options], tuple[HandKind, ...]]
    """The kinds of hand under these options, best first."""
    classify: Callable[[Dice], HandKind]
    tie_break: Callable[[Dice], tuple[int, ...]]
    """What decides between two hands of one kind: the greater wins."""

    def strength(self, dice: Dice, options: Options) -> int:
        """The place of these dice among all hands, from 1 for the weakest."""
        return _strengths(self, self.ranking(options))[tuple(sorted(dice))]


@cache
def _strengths(variant: HandVariant, ranking: tuple[HandKind, ...]) -> Mapping[Dice, int]:
    weakest_first = sorted(
        combinations_with_replacement(FACES, DICE_COUNT),
        key=lambda dice: (-ranking.index(variant.classify(dice)), variant.tie_break(dice)),
    )
    return {dice: strength for strength, dice in enumerate(weakest_first, start=1)}
