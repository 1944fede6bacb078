from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class ReactionMessage(Model):
    """A player's reaction. It has no id, is not stored and leaves the version as it is.

    Attributes:
        type (Literal['reaction']):
        seat (int):
        reaction (str):
    """

    type: Literal["reaction"]
    seat: int
    reaction: str

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        fields["seat"] = self.seat
        fields["reaction"] = self.reaction
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        type_ = cast(Literal["reaction"], src_dict["type"])
        if type_ != "reaction":
            raise ValueError(f"type must match const 'reaction', got '{type_}'")
        seat = src_dict["seat"]
        reaction = src_dict["reaction"]
        return cls(
            type=type_,
            seat=seat,
            reaction=reaction,
        )
