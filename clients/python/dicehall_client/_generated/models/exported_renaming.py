from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="ExportedRenaming")


@_attrs_define(repr=False)
class ExportedRenaming(Model):
    """The latest name that an app or a moderator gave the player.

    Attributes:
        name (None | str):
        created_at (datetime.datetime):
    """

    name: None | str
    created_at: datetime.datetime

    def to_dict(self) -> dict[str, Any]:
        name: None | str
        name = self.name

        created_at = self.created_at.isoformat()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "name": name,
                "created_at": created_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(d.pop("name"))

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        exported_renaming = cls(
            name=name,
            created_at=created_at,
        )

        return exported_renaming
