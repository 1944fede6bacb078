"""The exact chance of each box or hand."""

from collections.abc import Hashable, Sequence
from itertools import repeat

import numpy as np
from cachetools import LRUCache
from msgspec import Struct

from ..dice import FACES, NUMBER_WORDS
from ..errors import Malformed
from ..steps import Steps, remembered
from ..variants import Variant
from .lattice import Values, lattice_of

# The highest power of six that every language can hold as a JSON number, which is up to 2 ** 53.
_CERTAIN = len(FACES) ** 20

_chances: LRUCache[Hashable, Values] = LRUCache(64)


class Odds(Struct, frozen=True):
    """The chance of exactly this hand, or of scoring above zero in this box. Not reduced.

    `ways` and `out_of` are null if `out_of` would be above 2^53.
    """

    id: str
    ways: int | None
    out_of: int | None
    probability: float


def odds(rules: Variant, faces: Sequence[int], rolls: int) -> Steps[list[Odds]]:
    """With `faces` kept for the first roll, and each later hold chasing the item in question."""
    if len(faces) > rules.dice or any(face not in FACES for face in faces):
        most = NUMBER_WORDS[rules.dice]
        raise Malformed("invalid_dice", f"`faces` lists up to {most} faces, each from 1 to 6.")
    if not 1 <= rolls <= (most_rolls := rules.most_rolls(rules.turns - 1)):
        raise Malformed("invalid_request", f"`rolls` must be from 1 to {most_rolls}.")
    chances = yield from remembered(_chances, (rules, rolls), _chances_of_keeps(rules, rolls))
    own = chances[lattice_of(rules.dice).keep_row(faces)].tolist()
    # A later roll counts as all the dice however many are held, which keeps the ways whole.
    out_of = len(FACES) ** (rules.dice * rolls - len(faces))
    return [
        Odds(id, chance * out_of // _CERTAIN, out_of, chance / _CERTAIN)
        if out_of <= _CERTAIN
        else Odds(id, None, None, chance / _CERTAIN)
        for id, chance in zip(rules.goals, own, strict=True)
    ]


def _chances_of_keeps(rules: Variant, rolls: int) -> Steps[Values]:
    """In whole parts of `_CERTAIN`, since floats would get the last digits of the ways wrong."""
    lattice, goals = lattice_of(rules.dice), rules.goals.values()
    made = np.array([[achieves(throw) for achieves in goals] for throw in lattice.throws])
    for by_size in lattice.roll_by_roll(repeat(made.astype(np.int64) * _CERTAIN, rolls)):
        yield
        last = by_size
    return np.concatenate(last)
