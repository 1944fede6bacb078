from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.governed_player import GovernedPlayer


@attrs.define(repr=False)
class GovernedPlayerList(Model):
    """

    Attributes:
        items (list[GovernedPlayer]):
        next (None | str):
    """

    items: list[GovernedPlayer]
    next: None | str

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        items = []
        for items_item_data in self.items:
            items_item = items_item_data.to_dict()
            items.append(items_item)

        fields["items"] = items
        next_: None | str
        next_ = self.next
        fields["next"] = next_
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.governed_player import GovernedPlayer

        items = []
        _items = src_dict["items"]
        for items_item_data in _items:
            items_item = GovernedPlayer.from_dict(items_item_data)

            items.append(items_item)

        def _parse_next_(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        next_ = _parse_next_(src_dict["next"])

        return cls(
            items=items,
            next=next_,
        )
