from __future__ import annotations

from collections.abc import Mapping
from typing import (
    TYPE_CHECKING,
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

from dicehall_client._bases import Model

if TYPE_CHECKING:
    from ..models.tournament import Tournament


T = TypeVar("T", bound="TournamentMessage")


@_attrs_define(repr=False)
class TournamentMessage(Model):
    """The tournament as it is now. Changes that come close together may share a message.

    Attributes:
        type (Literal['tournament']):
        tournament (Tournament): Anyone who knows its id can watch. `round` is 0 until the first has been paired.
            `rounds` may be null until the start. Only one on the same dice has a `commitment`, and once it has ended, a
            `secret`.
    """

    type: Literal["tournament"]
    tournament: Tournament

    def to_dict(self) -> dict[str, Any]:
        type = self.type

        tournament = self.tournament.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type,
                "tournament": tournament,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.tournament import Tournament  # noqa: PLC0415

        d = dict(src_dict)
        type = cast(Literal["tournament"], d.pop("type"))
        if type != "tournament":
            raise ValueError(f"type must match const 'tournament', got '{type}'")

        tournament = Tournament.from_dict(d.pop("tournament"))

        tournament_message = cls(
            type=type,
            tournament=tournament,
        )

        return tournament_message
