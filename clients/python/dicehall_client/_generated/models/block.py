from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="Block")


@_attrs_define(repr=False)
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
        player_id = self.player_id

        name: None | str
        name = self.name

        created_at = self.created_at.isoformat()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "player_id": player_id,
                "name": name,
                "created_at": created_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        player_id = d.pop("player_id")

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(d.pop("name"))

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        block = cls(
            player_id=player_id,
            name=name,
            created_at=created_at,
        )

        return block
