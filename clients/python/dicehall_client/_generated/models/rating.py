from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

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
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        variant = self.variant

        rating = self.rating

        rounds = self.rounds

        wins = self.wins

        provisional = self.provisional

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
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

        rating.additional_properties = d
        return rating

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
