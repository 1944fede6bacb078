from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class UpperBonus(Model):
    """The `points` added as soon as the upper section reaches `threshold`.

    Attributes:
        threshold (int):
        points (int):
    """

    threshold: int
    points: int

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["threshold"] = self.threshold
        fields["points"] = self.points
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        threshold = src_dict["threshold"]
        points = src_dict["points"]
        return cls(
            threshold=threshold,
            points=points,
        )
