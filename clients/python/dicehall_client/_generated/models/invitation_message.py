from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.room import Room


@attrs.define(repr=False)
class InvitationMessage(Model):
    """A room that holds a seat for the player. It comes again whenever that room changes.

    Attributes:
        type (Literal['invitation']):
        room (Room): A room, as every viewer sees it. `unrated_reason` says why a matched one is not `rated`. `join_by`
            is there while a match or a tournament waits for its players. `finished_at` is when the round of `result` ended.
    """

    type: Literal["invitation"]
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

        type_ = cast(Literal["invitation"], src_dict["type"])
        if type_ != "invitation":
            raise ValueError(f"type must match const 'invitation', got '{type_}'")
        room = Room.from_dict(src_dict["room"])

        return cls(
            type=type_,
            room=room,
        )
