from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class SeatReview(Model):
    """In a completed round, `expected` + `luck` + `skill` = `result`, in the unit of advice. `expected` is what best play
    is worth as the seat's first turn begins. `skill` is never above 0: it is what decisions lost, resigning included.
    `luck` is all that the seat did not decide; in a round that ended early, it is only what the seat's own throws
    brought.

    Attributes:
        seat (int):
        expected (float):
        luck (float):
        skill (float):
        result (float):
    """

    seat: int
    expected: float
    luck: float
    skill: float
    result: float

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["seat"] = self.seat
        fields["expected"] = self.expected
        fields["luck"] = self.luck
        fields["skill"] = self.skill
        fields["result"] = self.result
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        seat = src_dict["seat"]
        expected = src_dict["expected"]
        luck = src_dict["luck"]
        skill = src_dict["skill"]
        result = src_dict["result"]
        return cls(
            seat=seat,
            expected=expected,
            luck=luck,
            skill=skill,
            result=result,
        )
