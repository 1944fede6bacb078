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

    def to_dict(self) -> dict[str, Any]:
        type = self.type

        value = self.value

        field_dict: dict[str, Any] = {}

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

        return stand_move
