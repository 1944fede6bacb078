from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.tournament import Tournament


@attrs.define(repr=False)
class TournamentMessage(Model):
    """The tournament as it is now. Changes that come close together may share a message.

    Attributes:
        type (Literal['tournament']):
        tournament (Tournament): Anyone who knows its id can watch. `round` is 0 until the first has been paired.
            `rounds` may be null until the start. Only one on the same dice has a `commitment`, and once it has ended, a
            `secret`. `next_round_at` is null except in the pause between two rounds.
    """

    type: Literal["tournament"]
    tournament: Tournament

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        tournament = self.tournament.to_dict()
        fields["tournament"] = tournament
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.tournament import Tournament

        type_ = cast(Literal["tournament"], src_dict["type"])
        if type_ != "tournament":
            raise ValueError(f"type must match const 'tournament', got '{type_}'")
        tournament = Tournament.from_dict(src_dict["tournament"])

        return cls(
            type=type_,
            tournament=tournament,
        )
