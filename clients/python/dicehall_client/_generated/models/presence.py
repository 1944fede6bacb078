from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from dicehall_client._bases import Model

from ..types import UNSET, Unset

T = TypeVar("T", bound="Presence")


@_attrs_define(repr=False)
class Presence(Model):
    """The seats whose person is connected. While a round with no clock waits for someone who is not, `can_abandon_at` says
    from when the others may end it.

        Attributes:
            connected (list[int]):
            can_abandon_at (datetime.datetime | Unset):
    """

    connected: list[int]
    can_abandon_at: datetime.datetime | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        connected = self.connected

        can_abandon_at: str | Unset = UNSET
        if not isinstance(self.can_abandon_at, Unset):
            can_abandon_at = self.can_abandon_at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "connected": connected,
            }
        )
        if can_abandon_at is not UNSET:
            field_dict["can_abandon_at"] = can_abandon_at

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        connected = cast(list[int], d.pop("connected"))

        _can_abandon_at = d.pop("can_abandon_at", UNSET)
        can_abandon_at: datetime.datetime | Unset
        if isinstance(_can_abandon_at, Unset):
            can_abandon_at = UNSET
        else:
            can_abandon_at = datetime.datetime.fromisoformat(_can_abandon_at)

        presence = cls(
            connected=connected,
            can_abandon_at=can_abandon_at,
        )

        presence.additional_properties = d
        return presence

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
