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

T = TypeVar("T", bound="StandMove")


@_attrs_define(repr=False)
class StandMove(Model):
    """Keep this hand.

    Attributes:
        type (Literal['stand']):
        value (float):
    """

    type: Literal["stand"]
    value: float
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type = self.type

        value = self.value

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type,
                "value": value,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type = cast(Literal["stand"], d.pop("type"))
        if type != "stand":
            raise ValueError(f"type must match const 'stand', got '{type}'")

        value = d.pop("value")

        stand_move = cls(
            type=type,
            value=value,
        )

        stand_move.additional_properties = d
        return stand_move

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
