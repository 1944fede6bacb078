from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.pairing_status import PairingStatus, check_pairing_status
from ..types import UNSET


@attrs.define(repr=False)
class Pairing(Model):
    """`players` has the leader first, and null for one who is erased. `points` are in that order. On the same dice,
    `room_id` and `game_id` are null until the tournament has ended.

    Attributes:
        round (int):
        players (list[None | str]):
        room_id (None | str):
        game_id (None | str):
        points (list[float] | None):
        status (PairingStatus):
    """

    round: int
    players: list[None | str]
    room_id: None | str
    game_id: None | str
    points: list[float] | None
    status: PairingStatus

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["round"] = self.round
        players = []
        for players_item_data in self.players:
            players_item: None | str
            players_item = players_item_data
            players.append(players_item)

        fields["players"] = players
        room_id: None | str
        room_id = self.room_id
        fields["room_id"] = room_id
        game_id: None | str
        game_id = self.game_id
        fields["game_id"] = game_id
        points: list[float] | None
        if isinstance(self.points, list):
            points = self.points

        else:
            points = self.points
        fields["points"] = points
        status: str = self.status
        fields["status"] = status
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        round_ = src_dict["round"]
        players = []
        _players = src_dict["players"]
        for players_item_data in _players:

            def _parse_players_item(data: object) -> None | str:
                if data is None:
                    return data
                return cast(None | str, data)

            players_item = _parse_players_item(players_item_data)

            players.append(players_item)

        def _parse_room_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        room_id = _parse_room_id(src_dict["room_id"])

        def _parse_game_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        game_id = _parse_game_id(src_dict["game_id"])

        def _parse_points(data: object) -> list[float] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                points_type_0 = cast(list[float], data)

                return points_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[float] | None, data)

        points = _parse_points(src_dict["points"])

        status = check_pairing_status(src_dict["status"])

        return cls(
            round=round_,
            players=players,
            room_id=room_id,
            game_id=game_id,
            points=points,
            status=status,
        )
