from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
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

        fields: dict[str, Any] = {}
        fields["id"] = self.id
        fields["label"] = self.label
        fields["rank"] = self.rank
        example = self.example

        fields["example"] = example
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        id = src_dict["id"]
        label = src_dict["label"]
        rank = src_dict["rank"]
        example = cast(list[int], src_dict["example"])

        return cls(
            id=id,
            label=label,
            rank=rank,
            example=example,
        )
