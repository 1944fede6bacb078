from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.room import Room


@attrs.define(repr=False)
class LeftEvent(Model):
    """A seat was given up, or `removed` by the host. `host_player_id` is the host from now on.

    Attributes:
        type (Literal['left']):
        version (int):
        round (int):
        at (datetime.datetime):
        seat (int):
        player_id (None | str):
        removed (bool):
        host_player_id (str):
        room (Room | Unset): A room, as every viewer sees it. `unrated_reason` says why a matched one is not `rated`.
            `join_by` is there while a match or a tournament waits for its players. `finished_at` is when the round of
            `result` ended.
    """

    type: Literal["left"]
    version: int
    round: int
    at: datetime.datetime
    seat: int
    player_id: None | str
    removed: bool
    host_player_id: str
    room: Room | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        fields["version"] = self.version
        fields["round"] = self.round
        at = self.at.isoformat()
        fields["at"] = at
        fields["seat"] = self.seat
        player_id: None | str
        player_id = self.player_id
        fields["player_id"] = player_id
        fields["removed"] = self.removed
        fields["host_player_id"] = self.host_player_id
        room: dict[str, Any] | Unset = UNSET
        if not isinstance(self.room, Unset):
            room = self.room.to_dict()
        fields["room"] = room
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.room import Room

        type_ = cast(Literal["left"], src_dict["type"])
        if type_ != "left":
            raise ValueError(f"type must match const 'left', got '{type_}'")
        version = src_dict["version"]
        round_ = src_dict["round"]
        at = datetime.datetime.fromisoformat(src_dict["at"])

        seat = src_dict["seat"]

        def _parse_player_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        player_id = _parse_player_id(src_dict["player_id"])

        removed = src_dict["removed"]
        host_player_id = src_dict["host_player_id"]
        _room = src_dict.get("room", UNSET)
        room: Room | Unset
        if isinstance(_room, Unset):
            room = UNSET
        else:
            room = Room.from_dict(_room)

        return cls(
            type=type_,
            version=version,
            round=round_,
            at=at,
            seat=seat,
            player_id=player_id,
            removed=removed,
            host_player_id=host_player_id,
            room=room,
        )
