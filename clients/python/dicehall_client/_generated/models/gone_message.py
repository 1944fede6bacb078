from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define
from attrs import field as _attrs_field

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
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type = self.type

        room_id = self.room_id

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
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

        gone_message.additional_properties = d
        return gone_message

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
