from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class Opponent(Model):
    """The caller's games with one player. The counts compare the caller's place with theirs. An abandoned round is among
    the `games`, but is no draw.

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

        fields: dict[str, Any] = {}
        fields["player_id"] = self.player_id
        name: None | str
        name = self.name
        fields["name"] = name
        fields["games"] = self.games
        fields["wins"] = self.wins
        fields["draws"] = self.draws
        fields["losses"] = self.losses
        last_played_at = self.last_played_at.isoformat()
        fields["last_played_at"] = last_played_at
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        player_id = src_dict["player_id"]

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(src_dict["name"])

        games = src_dict["games"]
        wins = src_dict["wins"]
        draws = src_dict["draws"]
        losses = src_dict["losses"]
        last_played_at = datetime.datetime.fromisoformat(src_dict["last_played_at"])

        return cls(
            player_id=player_id,
            name=name,
            games=games,
            wins=wins,
            draws=draws,
            losses=losses,
            last_played_at=last_played_at,
        )
