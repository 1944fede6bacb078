from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from dicehall_client._bases import Model

if TYPE_CHECKING:
    from ..models.decision import Decision
    from ..models.seat_review import SeatReview


T = TypeVar("T", bound="Review")


@_attrs_define(repr=False)
class Review(Model):
    """Each decision of a round against the best one, and each seat's luck and skill.

    Attributes:
        room_id (str):
        round (int):
        seats (list[SeatReview]):
        decisions (list[Decision]):
    """

    room_id: str
    round: int
    seats: list[SeatReview]
    decisions: list[Decision]

    def to_dict(self) -> dict[str, Any]:
        room_id = self.room_id

        round = self.round

        seats = []
        for seats_item_data in self.seats:
            seats_item = seats_item_data.to_dict()
            seats.append(seats_item)

        decisions = []
        for decisions_item_data in self.decisions:
            decisions_item = decisions_item_data.to_dict()
            decisions.append(decisions_item)

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "room_id": room_id,
                "round": round,
                "seats": seats,
                "decisions": decisions,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.decision import Decision  # noqa: PLC0415
        from ..models.seat_review import SeatReview  # noqa: PLC0415

        d = dict(src_dict)
        room_id = d.pop("room_id")

        round = d.pop("round")

        seats = []
        _seats = d.pop("seats")
        for seats_item_data in _seats:
            seats_item = SeatReview.from_dict(seats_item_data)

            seats.append(seats_item)

        decisions = []
        _decisions = d.pop("decisions")
        for decisions_item_data in _decisions:
            decisions_item = Decision.from_dict(decisions_item_data)

            decisions.append(decisions_item)

        review = cls(
            room_id=room_id,
            round=round,
            seats=seats,
            decisions=decisions,
        )

        return review
