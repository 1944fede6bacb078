from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="Opponent")


@_attrs_define(repr=False)
class Opponent(Model):
    """The caller's games with one player. The counts compare the caller's place with theirs.

    Attributes:
        player_id (str):
        name (None | str):
        games (int):
        wins (int):
        draws (int):
        losses (int):
        last_played_at (datetime.datetime):
    """

    player_id: str
    name: None | str
    games: int
    wins: int
    draws: int
    losses: int
    last_played_at: datetime.datetime

    def to_dict(self) -> dict[str, Any]:
        player_id = self.player_id

        name: None | str
        name = self.name

        games = self.games

        wins = self.wins

        draws = self.draws

        losses = self.losses

        last_played_at = self.last_played_at.isoformat()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "player_id": player_id,
                "name": name,
                "games": games,
                "wins": wins,
                "draws": draws,
                "losses": losses,
                "last_played_at": last_played_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        player_id = d.pop("player_id")

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(d.pop("name"))

        games = d.pop("games")

        wins = d.pop("wins")

        draws = d.pop("draws")

        losses = d.pop("losses")

        last_played_at = datetime.datetime.fromisoformat(d.pop("last_played_at"))

        opponent = cls(
            player_id=player_id,
            name=name,
            games=games,
            wins=wins,
            draws=draws,
            losses=losses,
            last_played_at=last_played_at,
        )

        return opponent
