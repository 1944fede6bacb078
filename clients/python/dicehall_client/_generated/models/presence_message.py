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

T = TypeVar("T", bound="PresenceMessage")


@_attrs_define(repr=False)
class PresenceMessage(Model):
    """The seats whose person is connected. It has no id and leaves the version as it is.

    Attributes:
        type (Literal['presence']):
        connected (list[int]):
    """

    type: Literal["presence"]
    connected: list[int]

    def to_dict(self) -> dict[str, Any]:
        type = self.type

        connected = self.connected

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type,
                "connected": connected,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type = cast(Literal["presence"], d.pop("type"))
        if type != "presence":
            raise ValueError(f"type must match const 'presence', got '{type}'")

        connected = cast(list[int], d.pop("connected"))

        presence_message = cls(
            type=type,
            connected=connected,
        )

        return presence_message
