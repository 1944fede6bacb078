from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.tournament import Tournament
    from ..models.tournament_access import TournamentAccess


@attrs.define(repr=False)
class CreatedTournament(Model):
    """

    Attributes:
        tournament (Tournament): Anyone who knows its id can watch. `round` is 0 until the first has been paired.
            `rounds` may be null until the start. Only one on the same dice has a `commitment`, and once it has ended, a
            `secret`. `next_round_at` is null except in the pause between two rounds.
        access (TournamentAccess): What lets others enter.
    """

    tournament: Tournament
    access: TournamentAccess

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        tournament = self.tournament.to_dict()
        fields["tournament"] = tournament
        access = self.access.to_dict()
        fields["access"] = access
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.tournament import Tournament
        from ..models.tournament_access import TournamentAccess

        tournament = Tournament.from_dict(src_dict["tournament"])

        access = TournamentAccess.from_dict(src_dict["access"])

        return cls(
            tournament=tournament,
            access=access,
        )
