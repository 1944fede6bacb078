from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="HandInfo")


@_attrs_define(repr=False)
class HandInfo(Model):
    """A kind of hand. Rank 1 is the best, under the options asked for.

    Attributes:
        id (str):
        label (str):
        rank (int):
        example (list[int]):
    """

    id: str
    label: str
    rank: int
    example: list[int]

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        rank = self.rank

        example = self.example

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "label": label,
                "rank": rank,
                "example": example,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        rank = d.pop("rank")

        example = cast(list[int], d.pop("example"))

        hand_info = cls(
            id=id,
            label=label,
            rank=rank,
            example=example,
        )

        return hand_info
