from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class ClubStanding(Model):
    """A member's games with other members. Those who are equal in the order share a rank.

    Attributes:
        rank (int):
        player_id (str):
        name (None | str):
        games (int):
        wins (int):
        draws (int):
        mean_score (float | None):
        best_score (int | None):
    """

    rank: int
    player_id: str
    name: None | str
    games: int
    wins: int
    draws: int
    mean_score: float | None
    best_score: int | None

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["rank"] = self.rank
        fields["player_id"] = self.player_id
        name: None | str
        name = self.name
        fields["name"] = name
        fields["games"] = self.games
        fields["wins"] = self.wins
        fields["draws"] = self.draws
        mean_score: float | None
        mean_score = self.mean_score
        fields["mean_score"] = mean_score
        best_score: int | None
        best_score = self.best_score
        fields["best_score"] = best_score
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        rank = src_dict["rank"]
        player_id = src_dict["player_id"]

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(src_dict["name"])

        games = src_dict["games"]
        wins = src_dict["wins"]
        draws = src_dict["draws"]

        def _parse_mean_score(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        mean_score = _parse_mean_score(src_dict["mean_score"])

        def _parse_best_score(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        best_score = _parse_best_score(src_dict["best_score"])

        return cls(
            rank=rank,
            player_id=player_id,
            name=name,
            games=games,
            wins=wins,
            draws=draws,
            mean_score=mean_score,
            best_score=best_score,
        )
