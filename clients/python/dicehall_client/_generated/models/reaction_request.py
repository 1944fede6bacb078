from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="ReactionRequest")


@_attrs_define(repr=False)
class ReactionRequest(Model):
    """
    Attributes:
        reaction (str): An `id` from the list of reactions.
    """

    reaction: str

    def to_dict(self) -> dict[str, Any]:
        reaction = self.reaction

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "reaction": reaction,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        reaction = d.pop("reaction")

        reaction_request = cls(
            reaction=reaction,
        )

        return reaction_request
