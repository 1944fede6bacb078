from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class GoneMessage(Model):
    """A room or an invitation is no longer the player's.

    Attributes:
        type (Literal['gone']):
        room_id (str):
    """

    type: Literal["gone"]
    room_id: str

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        fields["room_id"] = self.room_id
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        type_ = cast(Literal["gone"], src_dict["type"])
        if type_ != "gone":
            raise ValueError(f"type must match const 'gone', got '{type_}'")
        room_id = src_dict["room_id"]
        return cls(
            type=type_,
            room_id=room_id,
        )
