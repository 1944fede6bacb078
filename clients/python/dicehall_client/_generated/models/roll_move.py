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

T = TypeVar("T", bound="RollMove")


@_attrs_define(repr=False)
class RollMove(Model):
    """Hold these positions and roll the rest.

    Attributes:
        type (Literal['roll']):
        held (list[int]):
        value (float):
    """

    type: Literal["roll"]
    held: list[int]
    value: float

    def to_dict(self) -> dict[str, Any]:
        type = self.type

        held = self.held

        value = self.value

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type,
                "held": held,
                "value": value,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type = cast(Literal["roll"], d.pop("type"))
        if type != "roll":
            raise ValueError(f"type must match const 'roll', got '{type}'")

        held = cast(list[int], d.pop("held"))

        value = d.pop("value")

        roll_move = cls(
            type=type,
            held=held,
            value=value,
        )

        return roll_move
