from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

if TYPE_CHECKING:
    from ..models.tournament_standing import TournamentStanding


T = TypeVar("T", bound="TournamentStandings")


@_attrs_define(repr=False)
class TournamentStandings(Model):
    """
    Attributes:
        items (list[TournamentStanding]):
        next (None | str):
    """

    items: list[TournamentStanding]
    next: None | str

    def to_dict(self) -> dict[str, Any]:
        items = []
        for items_item_data in self.items:
            items_item = items_item_data.to_dict()
            items.append(items_item)

        next: None | str
        next = self.next

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "items": items,
                "next": next,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.tournament_standing import TournamentStanding  # noqa: PLC0415

        d = dict(src_dict)
        items = []
        _items = d.pop("items")
        for items_item_data in _items:
            items_item = TournamentStanding.from_dict(items_item_data)

            items.append(items_item)

        def _parse_next(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        next = _parse_next(d.pop("next"))

        tournament_standings = cls(
            items=items,
            next=next,
        )

        return tournament_standings
