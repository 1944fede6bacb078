from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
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

        fields: dict[str, Any] = {}
        fields["action"] = self.action
        app: None | str
        app = self.app
        fields["app"] = app
        details: None | str
        details = self.details
        fields["details"] = details
        created_at = self.created_at.isoformat()
        fields["created_at"] = created_at
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        action = src_dict["action"]

        def _parse_app(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        app = _parse_app(src_dict["app"])

        def _parse_details(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        details = _parse_details(src_dict["details"])

        created_at = datetime.datetime.fromisoformat(src_dict["created_at"])

        return cls(
            action=action,
            app=app,
            details=details,
            created_at=created_at,
        )
