from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.decision import Decision
    from ..models.seat_review import SeatReview


@attrs.define(repr=False)
class Review(Model):
    """Each decision of a round against the best one, and each seat's luck and skill. Its values are estimates unless it is
    `exact`.

    Attributes:
        room_id (str):
        round (int):
        seats (list[SeatReview]):
        decisions (list[Decision]):
        exact (bool):
    """

    room_id: str
    round: int
    seats: list[SeatReview]
    decisions: list[Decision]
    exact: bool

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["room_id"] = self.room_id
        fields["round"] = self.round
        seats = []
        for seats_item_data in self.seats:
            seats_item = seats_item_data.to_dict()
            seats.append(seats_item)

        fields["seats"] = seats
        decisions = []
        for decisions_item_data in self.decisions:
            decisions_item = decisions_item_data.to_dict()
            decisions.append(decisions_item)

        fields["decisions"] = decisions
        fields["exact"] = self.exact
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.decision import Decision
        from ..models.seat_review import SeatReview

        room_id = src_dict["room_id"]
        round_ = src_dict["round"]
        seats = []
        _seats = src_dict["seats"]
        for seats_item_data in _seats:
            seats_item = SeatReview.from_dict(seats_item_data)

            seats.append(seats_item)

        decisions = []
        _decisions = src_dict["decisions"]
        for decisions_item_data in _decisions:
            decisions_item = Decision.from_dict(decisions_item_data)

            decisions.append(decisions_item)

        exact = src_dict["exact"]
        return cls(
            room_id=room_id,
            round=round_,
            seats=seats,
            decisions=decisions,
            exact=exact,
        )
