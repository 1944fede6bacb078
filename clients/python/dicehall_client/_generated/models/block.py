from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class Block(Model):
    """

    Attributes:
        player_id (str):
        name (None | str):
        created_at (datetime.datetime):
    """

    player_id: str
    name: None | str
    created_at: datetime.datetime

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["player_id"] = self.player_id
        name: None | str
        name = self.name
        fields["name"] = name
        created_at = self.created_at.isoformat()
        fields["created_at"] = created_at
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        player_id = src_dict["player_id"]

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(src_dict["name"])

        created_at = datetime.datetime.fromisoformat(src_dict["created_at"])

        return cls(
            player_id=player_id,
            name=name,
            created_at=created_at,
        )
