from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="Choice")


@_attrs_define(repr=False)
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
        category = self.category

        points = self.points

        bonus = self.bonus

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "category": category,
                "points": points,
                "bonus": bonus,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        category = d.pop("category")

        points = d.pop("points")

        bonus = d.pop("bonus")

        choice = cls(
            category=category,
            points=points,
            bonus=bonus,
        )

        return choice
