"""Solving Poker Dice, backwards from the last seat. Every seat plays for its share of the win."""

from functools import cache

import numpy as np

from ..dice import USUAL_DICE
from ..room import MAX_SEATS
from ..variants.hands import HandVariant
from .lattice import Values, lattice_of

_LATTICE = lattice_of(USUAL_DICE)
_STRENGTHS = np.arange(len(_LATTICE.throws) + 1)


def solve_hands(rules: HandVariant) -> dict[str, Values]:
    """`share[limit, players_after, holders, strength]`: what the best hand so far is worth to each
    of its holders."""
    return {"share": _shares(strengths_of(rules), rules.rolls)}


@cache
def strengths_of(rules: HandVariant) -> Values:
    return np.array([rules.strength(throw) for throw in _LATTICE.throws])


def worth_alone(rules: HandVariant) -> Values:
    """With no rival any hand wins, so each is worth its strength, as a share of the best one's."""
    strengths = strengths_of(rules)
    worth: Values = strengths / strengths.max()
    return worth


def own_share(later: Values, strengths: Values, to_beat: int | Values, holders: int) -> Values:
    """What finishing with each strength is worth, given `later = share[limit, players_after]`."""
    tied = np.where(strengths == to_beat, later[holders + 1, strengths], 0)
    return np.where(strengths > to_beat, later[1, strengths], tied)


def _shares(strengths: Values, rolls: int) -> Values:
    share = np.zeros((rolls + 1, MAX_SEATS, MAX_SEATS + 1, len(_STRENGTHS)))
    share[:, 0, 1:] = 1 / np.arange(1, MAX_SEATS + 1)[:, None]
    theirs = strengths[:, None]
    for limit in range(1, rolls + 1):
        for after in range(1, MAX_SEATS):
            later = share[limit, after - 1]
            for holders in range(1, MAX_SEATS - after + 1):
                challenger = own_share(later, theirs, _STRENGTHS, holders)
                holder = (theirs < _STRENGTHS) * later[holders]
                holder += (theirs == _STRENGTHS) * later[holders + 1]
                # Complex numbers compare by their real part, so the challenger's interest makes
                # every choice, and the holder's share is carried along with it.
                both = _LATTICE.turn_value(challenger + 1j * holder, limit)
                share[limit, after, holders] = both.imag
    return share
