from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

if TYPE_CHECKING:
    from ..models.result import Result


T = TypeVar("T", bound="RoundSummary")


@_attrs_define(repr=False)
class RoundSummary(Model):
    """How a round ended. `game_id` is null if the service has no database.

    Attributes:
        round (int):
        result (Result): How a round ended. `winner` is null in a draw, solo and when abandoned.
        game_id (None | str):
    """

    round: int
    result: Result
    game_id: None | str

    def to_dict(self) -> dict[str, Any]:
        round = self.round

        result = self.result.to_dict()

        game_id: None | str
        game_id = self.game_id

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "round": round,
                "result": result,
                "game_id": game_id,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.result import Result  # noqa: PLC0415

        d = dict(src_dict)
        round = d.pop("round")

        result = Result.from_dict(d.pop("result"))

        def _parse_game_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        game_id = _parse_game_id(d.pop("game_id"))

        round_summary = cls(
            round=round,
            result=result,
            game_id=game_id,
        )

        return round_summary
