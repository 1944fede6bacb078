from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class Rating(Model):
    """A player's strength at one variant. It starts at 1500, and is provisional for 10 rounds.

    Attributes:
        variant (str):
        rating (int):
        rounds (int):
        wins (int):
        provisional (bool):
    """

    variant: str
    rating: int
    rounds: int
    wins: int
    provisional: bool

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["variant"] = self.variant
        fields["rating"] = self.rating
        fields["rounds"] = self.rounds
        fields["wins"] = self.wins
        fields["provisional"] = self.provisional
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        variant = src_dict["variant"]
        rating = src_dict["rating"]
        rounds = src_dict["rounds"]
        wins = src_dict["wins"]
        provisional = src_dict["provisional"]
        return cls(
            variant=variant,
            rating=rating,
            rounds=rounds,
            wins=wins,
            provisional=provisional,
        )
