from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class TournamentRound(Model):
    """The tournament that a room or a game is part of, and which of its rounds.

    Attributes:
        id (str):
        round (int):
    """

    id: str
    round: int

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["id"] = self.id
        fields["round"] = self.round
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        id = src_dict["id"]
        round_ = src_dict["round"]
        return cls(
            id=id,
            round=round_,
        )
