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

T = TypeVar("T", bound="ScoreMove")


@_attrs_define(repr=False)
class ScoreMove(Model):
    """Fill this box.

    Attributes:
        type (Literal['score']):
        category (str):
        value (float):
    """

    type: Literal["score"]
    category: str
    value: float

    def to_dict(self) -> dict[str, Any]:
        type = self.type

        category = self.category

        value = self.value

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type,
                "category": category,
                "value": value,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type = cast(Literal["score"], d.pop("type"))
        if type != "score":
            raise ValueError(f"type must match const 'score', got '{type}'")

        category = d.pop("category")

        value = d.pop("value")

        score_move = cls(
            type=type,
            category=category,
            value=value,
        )

        return score_move
