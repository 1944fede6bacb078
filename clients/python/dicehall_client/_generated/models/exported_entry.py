from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from dicehall_client._bases import Model

if TYPE_CHECKING:
    from ..models.pairing import Pairing


T = TypeVar("T", bound="ExportedEntry")


@_attrs_define(repr=False)
class ExportedEntry(Model):
    """A player's row in a tournament, with their pairings. `attempts` are on the same dice.

    Attributes:
        tournament_id (str):
        withdrawn (bool):
        removed (bool):
        attempts (int):
        pairings (list[Pairing]):
    """

    tournament_id: str
    withdrawn: bool
    removed: bool
    attempts: int
    pairings: list[Pairing]

    def to_dict(self) -> dict[str, Any]:
        tournament_id = self.tournament_id

        withdrawn = self.withdrawn

        removed = self.removed

        attempts = self.attempts

        pairings = []
        for pairings_item_data in self.pairings:
            pairings_item = pairings_item_data.to_dict()
            pairings.append(pairings_item)

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "tournament_id": tournament_id,
                "withdrawn": withdrawn,
                "removed": removed,
                "attempts": attempts,
                "pairings": pairings,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.pairing import Pairing  # noqa: PLC0415

        d = dict(src_dict)
        tournament_id = d.pop("tournament_id")

        withdrawn = d.pop("withdrawn")

        removed = d.pop("removed")

        attempts = d.pop("attempts")

        pairings = []
        _pairings = d.pop("pairings")
        for pairings_item_data in _pairings:
            pairings_item = Pairing.from_dict(pairings_item_data)

            pairings.append(pairings_item)

        exported_entry = cls(
            tournament_id=tournament_id,
            withdrawn=withdrawn,
            removed=removed,
            attempts=attempts,
            pairings=pairings,
        )

        return exported_entry
