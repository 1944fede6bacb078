from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="Standing")


@_attrs_define(repr=False)
class Standing(Model):
    """A place on a leaderboard. Equal ratings share a rank.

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

        return standing
