from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..models.result_reason import ResultReason, check_result_reason

T = TypeVar("T", bound="Result")


@_attrs_define(repr=False)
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
        winner: int | None
        winner = self.winner

        places = self.places

        totals: list[int] | None
        if isinstance(self.totals, list):
            totals = self.totals

        else:
            totals = self.totals

        reason: str = self.reason

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "winner": winner,
                "places": places,
                "totals": totals,
                "reason": reason,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_winner(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        winner = _parse_winner(d.pop("winner"))

        places = cast(list[int], d.pop("places"))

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

        totals = _parse_totals(d.pop("totals"))

        reason = check_result_reason(d.pop("reason"))

        result = cls(
            winner=winner,
            places=places,
            totals=totals,
            reason=reason,
        )

        return result
