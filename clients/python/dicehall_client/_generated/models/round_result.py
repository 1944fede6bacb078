from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

import attrs

from dicehall_client._bases import Model

from ..models.round_result_status import RoundResultStatus, check_round_result_status
from ..types import UNSET


@attrs.define(repr=False)
class RoundResult(Model):
    """What an entrant got in one round, whether or not a game was played.

    Attributes:
        round (int):
        status (RoundResultStatus):
        points (float):
    """

    round: int
    status: RoundResultStatus
    points: float

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["round"] = self.round
        status: str = self.status
        fields["status"] = status
        fields["points"] = self.points
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        round_ = src_dict["round"]
        status = check_round_result_status(src_dict["status"])

        points = src_dict["points"]
        return cls(
            round=round_,
            status=status,
            points=points,
        )
