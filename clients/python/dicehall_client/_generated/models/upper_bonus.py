from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="UpperBonus")


@_attrs_define(repr=False)
class UpperBonus(Model):
    """The `points` added as soon as the upper section reaches `threshold`.

    Attributes:
        threshold (int):
        points (int):
    """

    threshold: int
    points: int

    def to_dict(self) -> dict[str, Any]:
        threshold = self.threshold

        points = self.points

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "threshold": threshold,
                "points": points,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        threshold = d.pop("threshold")

        points = d.pop("points")

        upper_bonus = cls(
            threshold=threshold,
            points=points,
        )

        return upper_bonus
