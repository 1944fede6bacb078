from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="ExportedAction")


@_attrs_define(repr=False)
class ExportedAction(Model):
    """Something that an app, a moderator or the operator did to the player.

    Attributes:
        action (str):
        app (None | str):
        details (None | str):
        created_at (datetime.datetime):
    """

    action: str
    app: None | str
    details: None | str
    created_at: datetime.datetime

    def to_dict(self) -> dict[str, Any]:
        action = self.action

        app: None | str
        app = self.app

        details: None | str
        details = self.details

        created_at = self.created_at.isoformat()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "action": action,
                "app": app,
                "details": details,
                "created_at": created_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        action = d.pop("action")

        def _parse_app(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        app = _parse_app(d.pop("app"))

        def _parse_details(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        details = _parse_details(d.pop("details"))

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        exported_action = cls(
            action=action,
            app=app,
            details=details,
            created_at=created_at,
        )

        return exported_action
