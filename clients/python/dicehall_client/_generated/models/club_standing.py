from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="ClubStanding")


@_attrs_define(repr=False)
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
        rank = self.rank

        player_id = self.player_id

        name: None | str
        name = self.name

        games = self.games

        wins = self.wins

        draws = self.draws

        mean_score: float | None
        mean_score = self.mean_score

        best_score: int | None
        best_score = self.best_score

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "rank": rank,
                "player_id": player_id,
                "name": name,
                "games": games,
                "wins": wins,
                "draws": draws,
                "mean_score": mean_score,
                "best_score": best_score,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        rank = d.pop("rank")

        player_id = d.pop("player_id")

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(d.pop("name"))

        games = d.pop("games")

        wins = d.pop("wins")

        draws = d.pop("draws")

        def _parse_mean_score(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        mean_score = _parse_mean_score(d.pop("mean_score"))

        def _parse_best_score(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        best_score = _parse_best_score(d.pop("best_score"))

        club_standing = cls(
            rank=rank,
            player_id=player_id,
            name=name,
            games=games,
            wins=wins,
            draws=draws,
            mean_score=mean_score,
            best_score=best_score,
        )

        return club_standing
