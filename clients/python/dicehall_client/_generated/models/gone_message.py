from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="GoneMessage")


@_attrs_define(repr=False)
class GoneMessage(Model):
    """A room or an invitation is no longer the player's.

    Attributes:
        type (Literal['gone']):
        room_id (str):
    """

    type: Literal["gone"]
    room_id: str

    def to_dict(self) -> dict[str, Any]:
        type = self.type

        room_id = self.room_id

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type,
                "room_id": room_id,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type = cast(Literal["gone"], d.pop("type"))
        if type != "gone":
            raise ValueError(f"type must match const 'gone', got '{type}'")

        room_id = d.pop("room_id")

        gone_message = cls(
            type=type,
            room_id=room_id,
        )

        return gone_message
