from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from dicehall_client._bases import Model

if TYPE_CHECKING:
    from ..models.tournament import Tournament
    from ..models.tournament_access import TournamentAccess


T = TypeVar("T", bound="CreatedTournament")


@_attrs_define(repr=False)
class CreatedTournament(Model):
    """
    Attributes:
        tournament (Tournament): Anyone who knows its id can watch. `round` is 0 until the first has been paired.
            `rounds` may be null until the start. Only one on the same dice has a `commitment`, and once it has ended, a
            `secret`.
        access (TournamentAccess): What lets others enter.
    """

    tournament: Tournament
    access: TournamentAccess

    def to_dict(self) -> dict[str, Any]:
        tournament = self.tournament.to_dict()

        access = self.access.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "tournament": tournament,
                "access": access,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.tournament import Tournament  # noqa: PLC0415
        from ..models.tournament_access import TournamentAccess  # noqa: PLC0415

        d = dict(src_dict)
        tournament = Tournament.from_dict(d.pop("tournament"))

        access = TournamentAccess.from_dict(d.pop("access"))

        created_tournament = cls(
            tournament=tournament,
            access=access,
        )

        return created_tournament
