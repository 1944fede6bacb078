from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class StandingGame(Model):
    """One of an entrant's games. `total` needs a sheet, and `skill` a game that was completed.

    Attributes:
        round (int):
        game_id (str):
        total (int | None):
        skill (float | None):
    """

    round: int
    game_id: str
    total: int | None
    skill: float | None

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["round"] = self.round
        fields["game_id"] = self.game_id
        total: int | None
        total = self.total
        fields["total"] = total
        skill: float | None
        skill = self.skill
        fields["skill"] = skill
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        round_ = src_dict["round"]
        game_id = src_dict["game_id"]

        def _parse_total(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        total = _parse_total(src_dict["total"])

        def _parse_skill(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        skill = _parse_skill(src_dict["skill"])

        return cls(
            round=round_,
            game_id=game_id,
            total=total,
            skill=skill,
        )
