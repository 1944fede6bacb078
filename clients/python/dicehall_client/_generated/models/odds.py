from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class Odds(Model):
    """The chance of exactly this hand, or of scoring above zero in this box. Not reduced. `ways` and `out_of` are null if
    `out_of` would be above 2^53.

    Attributes:
        id (str):
        ways (int | None):
        out_of (int | None):
        probability (float):
    """

    id: str
    ways: int | None
    out_of: int | None
    probability: float

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["id"] = self.id
        ways: int | None
        ways = self.ways
        fields["ways"] = ways
        out_of: int | None
        out_of = self.out_of
        fields["out_of"] = out_of
        fields["probability"] = self.probability
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        id = src_dict["id"]

        def _parse_ways(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        ways = _parse_ways(src_dict["ways"])

        def _parse_out_of(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        out_of = _parse_out_of(src_dict["out_of"])

        probability = src_dict["probability"]
        return cls(
            id=id,
            ways=ways,
            out_of=out_of,
            probability=probability,
        )
