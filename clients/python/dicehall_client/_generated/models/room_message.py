from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.room import Room


@attrs.define(repr=False)
class RoomMessage(Model):
    """One of the player's rooms, which has changed.

    Attributes:
        type (Literal['room']):
        room (Room): A room, as every viewer sees it. `unrated_reason` says why a matched one is not `rated`. `join_by`
            is there while a match or a tournament waits for its players. `finished_at` is when the round of `result` ended.
    """

    type: Literal["room"]
    room: Room

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        room = self.room.to_dict()
        fields["room"] = room
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.room import Room

        type_ = cast(Literal["room"], src_dict["type"])
        if type_ != "room":
            raise ValueError(f"type must match const 'room', got '{type_}'")
        room = Room.from_dict(src_dict["room"])

        return cls(
            type=type_,
            room=room,
        )
