from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class TournamentExportEnd(Model):
    """The last line. An export without it was cut short.

    Attributes:
        type (Literal['end']):
        rows (int):
        games (int):
    """

    type: Literal["end"]
    rows: int
    games: int

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        fields["rows"] = self.rows
        fields["games"] = self.games
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        type_ = cast(Literal["end"], src_dict["type"])
        if type_ != "end":
            raise ValueError(f"type must match const 'end', got '{type_}'")
        rows = src_dict["rows"]
        games = src_dict["games"]
        return cls(
            type=type_,
            rows=rows,
            games=games,
        )
