from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.result import Result


@attrs.define(repr=False)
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

        fields: dict[str, Any] = {}
        fields["round"] = self.round
        result = self.result.to_dict()
        fields["result"] = result
        game_id: None | str
        game_id = self.game_id
        fields["game_id"] = game_id
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.result import Result

        round_ = src_dict["round"]
        result = Result.from_dict(src_dict["result"])

        def _parse_game_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        game_id = _parse_game_id(src_dict["game_id"])

        return cls(
            round=round_,
            result=result,
            game_id=game_id,
        )
