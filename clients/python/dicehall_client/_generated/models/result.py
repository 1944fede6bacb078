from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.result_reason import ResultReason, check_result_reason
from ..types import UNSET


@attrs.define(repr=False)
class Result(Model):
    """How a round ended. `winner` is null in a draw, solo and when abandoned.

    Attributes:
        winner (int | None):
        places (list[int]):
        totals (list[int] | None):
        reason (ResultReason):
    """

    winner: int | None
    places: list[int]
    totals: list[int] | None
    reason: ResultReason

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        winner: int | None
        winner = self.winner
        fields["winner"] = winner
        places = self.places

        fields["places"] = places
        totals: list[int] | None
        if isinstance(self.totals, list):
            totals = self.totals

        else:
            totals = self.totals
        fields["totals"] = totals
        reason: str = self.reason
        fields["reason"] = reason
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        def _parse_winner(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        winner = _parse_winner(src_dict["winner"])

        places = cast(list[int], src_dict["places"])

        def _parse_totals(data: object) -> list[int] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                totals_type_0 = cast(list[int], data)

                return totals_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[int] | None, data)

        totals = _parse_totals(src_dict["totals"])

        reason = check_result_reason(src_dict["reason"])

        return cls(
            winner=winner,
            places=places,
            totals=totals,
            reason=reason,
        )
