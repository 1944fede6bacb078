"""The exact chance of each box or hand."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from msgspec import Struct

from ..dice import DICE_COUNT, FACES, MAX_ROLLS
from ..errors import Malformed
from ..variants import Variant
from .lattice import THROWS, Values, keep_row, keep_values


class Odds(Struct, frozen=True):
    """The chance of exactly this hand, or of scoring above zero in this box. Not reduced."""

    id: str
    ways: int
    out_of: int
    probability: float


def odds(rules: Variant, faces: Sequence[int], rolls: int) -> list[Odds]:
    """With `faces` kept for the first roll, and each later hold chasing the item in question."""
    if len(faces) > DICE_COUNT or any(face not in FACES for face in faces):
        raise Malformed("invalid_dice", "`faces` lists up to five faces, each from 1 to 6.")
    if not 1 <= rolls <= MAX_ROLLS:
        raise Malformed("invalid_request", f"`rolls` must be from 1 to {MAX_ROLLS}.")
    ids, chances = _chances(rules)
    # A later roll counts as five dice however many are held, which keeps the ways whole.
    out_of = len(FACES) ** (DICE_COUNT * rolls - len(faces))
    counts = [round(chance * out_of) for chance in chances[rolls - 1][keep_row(faces)].tolist()]
    return [Odds(id, ways, out_of, ways / out_of) for id, ways in zip(ids, counts, strict=True)]


@cache
def _chances(rules: Variant) -> tuple[Sequence[str], list[Values]]:
    goals = rules.goals
    made = [[achieves(throw) for achieves in goals.values()] for throw in THROWS]
    return list(goals), keep_values([np.array(made, dtype=float)] * MAX_ROLLS)
