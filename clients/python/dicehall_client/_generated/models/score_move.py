from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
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

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        fields["category"] = self.category
        fields["value"] = self.value
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        type_ = cast(Literal["score"], src_dict["type"])
        if type_ != "score":
            raise ValueError(f"type must match const 'score', got '{type_}'")
        category = src_dict["category"]
        value = src_dict["value"]
        return cls(
            type=type_,
            category=category,
            value=value,
        )
