from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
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

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        held = self.held

        fields["held"] = held
        fields["value"] = self.value
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        type_ = cast(Literal["roll"], src_dict["type"])
        if type_ != "roll":
            raise ValueError(f"type must match const 'roll', got '{type_}'")
        held = cast(list[int], src_dict["held"])

        value = src_dict["value"]
        return cls(
            type=type_,
            held=held,
            value=value,
        )
