from __future__ import annotations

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

if TYPE_CHECKING:
    from ..models.room import Room


T = TypeVar("T", bound="InvitationMessage")


@_attrs_define(repr=False)
class InvitationMessage(Model):
    """A room that holds a seat for the player. It comes again whenever that room changes.

    Attributes:
        type (Literal['invitation']):
        room (Room): A room, as every viewer sees it. `unrated_reason` says why a matched one is not `rated`.
    """

    type: Literal["invitation"]
    room: Room

    def to_dict(self) -> dict[str, Any]:
        type = self.type

        room = self.room.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type,
                "room": room,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.room import Room  # noqa: PLC0415

        d = dict(src_dict)
        type = cast(Literal["invitation"], d.pop("type"))
        if type != "invitation":
            raise ValueError(f"type must match const 'invitation', got '{type}'")

        room = Room.from_dict(d.pop("room"))

        invitation_message = cls(
            type=type,
            room=room,
        )

        return invitation_message
