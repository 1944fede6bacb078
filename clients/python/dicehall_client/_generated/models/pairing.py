from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..models.pairing_status import PairingStatus, check_pairing_status

T = TypeVar("T", bound="Pairing")


@_attrs_define(repr=False)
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
        round = self.round

        players = []
        for players_item_data in self.players:
            players_item: None | str
            players_item = players_item_data
            players.append(players_item)

        room_id: None | str
        room_id = self.room_id

        game_id: None | str
        game_id = self.game_id

        points: list[float] | None
        if isinstance(self.points, list):
            points = self.points

        else:
            points = self.points

        status: str = self.status

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "round": round,
                "players": players,
                "room_id": room_id,
                "game_id": game_id,
                "points": points,
                "status": status,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        round = d.pop("round")

        players = []
        _players = d.pop("players")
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

        room_id = _parse_room_id(d.pop("room_id"))

        def _parse_game_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        game_id = _parse_game_id(d.pop("game_id"))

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

        points = _parse_points(d.pop("points"))

        status = check_pairing_status(d.pop("status"))

        pairing = cls(
            round=round,
            players=players,
            room_id=room_id,
            game_id=game_id,
            points=points,
            status=status,
        )

        return pairing
