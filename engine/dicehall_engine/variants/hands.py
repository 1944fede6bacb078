"""Games in which each seat makes one hand, and the best hand wins."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import combinations_with_replacement
from typing import NoReturn, Self

from ..dice import FACES, Dice
from ..errors import Illegal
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
    turns: int = 1

    @cached_property
    def kinds(self) -> tuple[HandKind, ...]:
        """Best first, under these rules' own options."""
        return self.ranking(self.complete_options(self.house_rules))

    @property
    def goals(self) -> Mapping[str, Callable[[Dice], bool]]:
        return {kind.id: partial(self._is_kind, kind) for kind in self.kinds}

    def _is_kind(self, kind: HandKind, dice: Dice) -> bool:
        return self.classify(dice) == kind

    def for_scoring(self) -> NoReturn:
        raise Illegal("wrong_game", f"{self.name} has no boxes. Stand on your hand instead.")

    def for_standing(self) -> Self:
        return self

    def strength(self, dice: Dice, options: Options | None = None) -> int:
        """The place of these dice among all hands, from 1 for the weakest.

        By default it goes by these rules' own options.
        """
        return _strengths(self, self.ranking(options) if options else self.kinds)[
            tuple(sorted(dice))
        ]


@cache
def _strengths(variant: HandVariant, ranking: tuple[HandKind, ...]) -> Mapping[Dice, int]:
    weakest_first = sorted(
        combinations_with_replacement(FACES, variant.dice),
        key=lambda dice: (-ranking.index(variant.classify(dice)), variant.tie_break(dice)),
    )
    return {dice: strength for strength, dice in enumerate(weakest_first, start=1)}
