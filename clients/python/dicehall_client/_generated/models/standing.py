from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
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

        fields: dict[str, Any] = {}
        fields["variant"] = self.variant
        fields["rating"] = self.rating
        fields["rounds"] = self.rounds
        fields["wins"] = self.wins
        fields["provisional"] = self.provisional
        fields["rank"] = self.rank
        fields["player_id"] = self.player_id
        name: None | str
        name = self.name
        fields["name"] = name
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        variant = src_dict["variant"]
        rating = src_dict["rating"]
        rounds = src_dict["rounds"]
        wins = src_dict["wins"]
        provisional = src_dict["provisional"]
        rank = src_dict["rank"]
        player_id = src_dict["player_id"]

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(src_dict["name"])

        return cls(
            variant=variant,
            rating=rating,
            rounds=rounds,
            wins=wins,
            provisional=provisional,
            rank=rank,
            player_id=player_id,
            name=name,
        )
