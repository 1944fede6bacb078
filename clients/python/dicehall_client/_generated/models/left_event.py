from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import (
    TYPE_CHECKING,
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.room import Room


T = TypeVar("T", bound="LeftEvent")


@_attrs_define(repr=False)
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
        type = self.type

        version = self.version

        round = self.round

        at = self.at.isoformat()

        seat = self.seat

        player_id: None | str
        player_id = self.player_id

        removed = self.removed

        host_player_id = self.host_player_id

        room: dict[str, Any] | Unset = UNSET
        if not isinstance(self.room, Unset):
            room = self.room.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type,
                "version": version,
                "round": round,
                "at": at,
                "seat": seat,
                "player_id": player_id,
                "removed": removed,
                "host_player_id": host_player_id,
            }
        )
        if room is not UNSET:
            field_dict["room"] = room

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.room import Room  # noqa: PLC0415

        d = dict(src_dict)
        type = cast(Literal["left"], d.pop("type"))
        if type != "left":
            raise ValueError(f"type must match const 'left', got '{type}'")

        version = d.pop("version")

        round = d.pop("round")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        seat = d.pop("seat")

        def _parse_player_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        player_id = _parse_player_id(d.pop("player_id"))

        removed = d.pop("removed")

        host_player_id = d.pop("host_player_id")

        _room = d.pop("room", UNSET)
        room: Room | Unset
        if isinstance(_room, Unset):
            room = UNSET
        else:
            room = Room.from_dict(_room)

        left_event = cls(
            type=type,
            version=version,
            round=round,
            at=at,
            seat=seat,
            player_id=player_id,
            removed=removed,
            host_player_id=host_player_id,
            room=room,
        )

        return left_event
