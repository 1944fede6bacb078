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

T = TypeVar("T", bound="ReactionMessage")


@_attrs_define(repr=False)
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
        type = self.type

        seat = self.seat

        reaction = self.reaction

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type,
                "seat": seat,
                "reaction": reaction,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type = cast(Literal["reaction"], d.pop("type"))
        if type != "reaction":
            raise ValueError(f"type must match const 'reaction', got '{type}'")

        seat = d.pop("seat")

        reaction = d.pop("reaction")

        reaction_message = cls(
            type=type,
            seat=seat,
            reaction=reaction,
        )

        return reaction_message
