from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="Presence")


@_attrs_define(repr=False)
class Presence(Model):
    """The seats whose person is connected.

    Attributes:
        connected (list[int]):
    """

    connected: list[int]

    def to_dict(self) -> dict[str, Any]:
        connected = self.connected

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "connected": connected,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        connected = cast(list[int], d.pop("connected"))

        presence = cls(
            connected=connected,
        )

        return presence
