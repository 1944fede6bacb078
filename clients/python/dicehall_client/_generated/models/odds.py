from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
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

        fields: dict[str, Any] = {}
        fields["id"] = self.id
        fields["ways"] = self.ways
        fields["out_of"] = self.out_of
        fields["probability"] = self.probability
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        id = src_dict["id"]
        ways = src_dict["ways"]
        out_of = src_dict["out_of"]
        probability = src_dict["probability"]
        return cls(
            id=id,
            ways=ways,
            out_of=out_of,
            probability=probability,
        )
