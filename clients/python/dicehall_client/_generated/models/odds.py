from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="Odds")


@_attrs_define(repr=False)
class Odds(Model):
    """The chance of exactly this hand, or of scoring above zero in this box. Not reduced.

    Attributes:
        id (str):
        ways (int):
        out_of (int):
        probability (float):
    """

    id: str
    ways: int
    out_of: int
    probability: float

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        ways = self.ways

        out_of = self.out_of

        probability = self.probability

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "ways": ways,
                "out_of": out_of,
                "probability": probability,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        ways = d.pop("ways")

        out_of = d.pop("out_of")

        probability = d.pop("probability")

        odds = cls(
            id=id,
            ways=ways,
            out_of=out_of,
            probability=probability,
        )

        return odds
