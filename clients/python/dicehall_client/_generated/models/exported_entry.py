from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.pairing import Pairing


@attrs.define(repr=False)
class ExportedEntry(Model):
    """A player's row in a tournament, with their pairings. `attempts` are on the same dice. `first_round` is the one that
    followed their latest entry.

    Attributes:
        tournament_id (str):
        withdrawn (bool):
        removed (bool):
        disqualified (bool):
        first_round (int):
        attempts (int):
        pairings (list[Pairing]):
    """

    tournament_id: str
    withdrawn: bool
    removed: bool
    disqualified: bool
    first_round: int
    attempts: int
    pairings: list[Pairing]

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["tournament_id"] = self.tournament_id
        fields["withdrawn"] = self.withdrawn
        fields["removed"] = self.removed
        fields["disqualified"] = self.disqualified
        fields["first_round"] = self.first_round
        fields["attempts"] = self.attempts
        pairings = []
        for pairings_item_data in self.pairings:
            pairings_item = pairings_item_data.to_dict()
            pairings.append(pairings_item)

        fields["pairings"] = pairings
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.pairing import Pairing

        tournament_id = src_dict["tournament_id"]
        withdrawn = src_dict["withdrawn"]
        removed = src_dict["removed"]
        disqualified = src_dict["disqualified"]
        first_round = src_dict["first_round"]
        attempts = src_dict["attempts"]
        pairings = []
        _pairings = src_dict["pairings"]
        for pairings_item_data in _pairings:
            pairings_item = Pairing.from_dict(pairings_item_data)

            pairings.append(pairings_item)

        return cls(
            tournament_id=tournament_id,
            withdrawn=withdrawn,
            removed=removed,
            disqualified=disqualified,
            first_round=first_round,
            attempts=attempts,
            pairings=pairings,
        )
