from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from dicehall_client._bases import Model

T = TypeVar("T", bound="Standing")


@_attrs_define(repr=False)
class Standing(Model):
    """A place on a leaderboard.

    Attributes:
        variant (str):
        rating (int):
        rounds (int):
        wins (int):
        provisional (bool):
        rank (int):
        player_id (str):
        name (None | str):
    """

    variant: str
    rating: int
    rounds: int
    wins: int
    provisional: bool
    rank: int
    player_id: str
    name: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        variant = self.variant

        rating = self.rating

        rounds = self.rounds

        wins = self.wins

        provisional = self.provisional

        rank = self.rank

        player_id = self.player_id

        name: None | str
        name = self.name

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "variant": variant,
                "rating": rating,
                "rounds": rounds,
                "wins": wins,
                "provisional": provisional,
                "rank": rank,
                "player_id": player_id,
                "name": name,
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

        rank = d.pop("rank")

        player_id = d.pop("player_id")

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(d.pop("name"))

        standing = cls(
            variant=variant,
            rating=rating,
            rounds=rounds,
            wins=wins,
            provisional=provisional,
            rank=rank,
            player_id=player_id,
            name=name,
        )

        standing.additional_properties = d
        return standing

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
