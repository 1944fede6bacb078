"""Solving Poker Dice, backwards from the last seat. Every seat plays for its share of the win."""

from collections.abc import Callable
from functools import cache
from itertools import product

import numpy as np

from ..dice import MAX_ROLLS
from ..room import MAX_SEATS
from ..variants.base import Options
from ..variants.hands import HandVariant
from .lattice import THROWS, Values, turn_value

_STRENGTHS = np.arange(len(THROWS) + 1)


def solve_hands(rules: HandVariant, on_progress: Callable[[float], None]) -> dict[str, Values]:
    """`share[limit, players_after, holders, strength]`: what the best hand so far is worth to each
    of its holders.

    The chances depend on how the throws are ranked, so there is a table for each ranking.
    """
    options = _option_sets(rules)
    tables = {}
    for done, chosen in enumerate(options, start=1):
        tables[table_name(rules, chosen)] = _shares(strengths_of(rules, chosen))
        on_progress(done / len(options))
    return tables


def table_name(rules: HandVariant, options: Options) -> str:
    return "-".join(kind.id for kind in rules.ranking(options))


def strengths_of(rules: HandVariant, options: Options) -> Values:
    return _strengths(rules, tuple(options.items()))


def own_share(later: Values, strengths: Values, to_beat: int | Values, holders: int) -> Values:
    """What finishing with each strength is worth, given `later = share[limit, players_after]`."""
    tied = np.where(strengths == to_beat, later[holders + 1, strengths], 0)
    return np.where(strengths > to_beat, later[1, strengths], tied)


def _shares(strengths: Values) -> Values:
    share = np.zeros((MAX_ROLLS + 1, MAX_SEATS, MAX_SEATS + 1, len(_STRENGTHS)))
    share[:, 0, 1:] = 1 / np.arange(1, MAX_SEATS + 1)[:, None]
    theirs = strengths[:, None]
    for limit in range(1, MAX_ROLLS + 1):
        for after in range(1, MAX_SEATS):
            later = share[limit, after - 1]
            for holders in range(1, MAX_SEATS - after + 1):
                challenger = own_share(later, theirs, _STRENGTHS, holders)
                holder = (theirs < _STRENGTHS) * later[holders]
                holder += (theirs == _STRENGTHS) * later[holders + 1]
                # Complex numbers compare by their real part, so the challenger's interest makes
                # every choice, and the holder's share is carried along with it.
                share[limit, after, holders] = turn_value(challenger + 1j * holder, limit).imag
    return share


@cache
def _strengths(rules: HandVariant, options: tuple[tuple[str, str | bool], ...]) -> Values:
    return np.array([rules.strength(throw, dict(options)) for throw in THROWS])


def _option_sets(rules: HandVariant) -> list[Options]:
    names = [option.id for option in rules.options]
    every = product(*(option.values for option in rules.options))
    sets = [dict(zip(names, values, strict=True)) for values in every]
    return list({table_name(rules, options): options for options in sets}.values())
