from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class Choice(Model):
    """A box that may be filled now. `bonus` is what a Joker adds to its points.

    Attributes:
        category (str):
        points (int):
        bonus (int):
    """

    category: str
    points: int
    bonus: int

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["category"] = self.category
        fields["points"] = self.points
        fields["bonus"] = self.bonus
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        category = src_dict["category"]
        points = src_dict["points"]
        bonus = src_dict["bonus"]
        return cls(
            category=category,
            points=points,
            bonus=bonus,
        )
