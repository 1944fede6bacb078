from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class StandMove(Model):
    """Keep this hand.

    Attributes:
        type (Literal['stand']):
        value (float):
    """

    type: Literal["stand"]
    value: float

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        fields["value"] = self.value
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        type_ = cast(Literal["stand"], src_dict["type"])
        if type_ != "stand":
            raise ValueError(f"type must match const 'stand', got '{type_}'")
        value = src_dict["value"]
        return cls(
            type=type_,
            value=value,
        )
