from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="Rating")


@_attrs_define(repr=False)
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
        variant = self.variant

        rating = self.rating

        rounds = self.rounds

        wins = self.wins

        provisional = self.provisional

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "variant": variant,
                "rating": rating,
                "rounds": rounds,
                "wins": wins,
                "provisional": provisional,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        variant = d.pop("variant")

        rating = d.pop("rating")

        rounds = d.pop("rounds")

        wins = d.pop("wins")

        provisional = d.pop("provisional")

        rating = cls(
            variant=variant,
            rating=rating,
            rounds=rounds,
            wins=wins,
            provisional=provisional,
        )

        return rating
