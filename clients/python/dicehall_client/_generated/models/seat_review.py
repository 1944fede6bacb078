from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="SeatReview")


@_attrs_define(repr=False)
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
        seat = self.seat

        expected = self.expected

        luck = self.luck

        skill = self.skill

        result = self.result

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "seat": seat,
                "expected": expected,
                "luck": luck,
                "skill": skill,
                "result": result,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        seat = d.pop("seat")

        expected = d.pop("expected")

        luck = d.pop("luck")

        skill = d.pop("skill")

        result = d.pop("result")

        seat_review = cls(
            seat=seat,
            expected=expected,
            luck=luck,
            skill=skill,
            result=result,
        )

        return seat_review
