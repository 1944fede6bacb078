from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.action_action import ActionAction, check_action_action
from ..types import UNSET


@attrs.define(repr=False)
class Action(Model):
    """`app` and `key` say who acted. `key` is the start of its SHA-256, or null for the operator. `player_id` and
    `details` are null once the player has been erased.

    Attributes:
        id (str):
        action (ActionAction):
        player_id (None | str):
        app (None | str):
        key (None | str):
        details (None | str):
        created_at (datetime.datetime):
    """

    id: str
    action: ActionAction
    player_id: None | str
    app: None | str
    key: None | str
    details: None | str
    created_at: datetime.datetime

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["id"] = self.id
        action: str = self.action
        fields["action"] = action
        player_id: None | str
        player_id = self.player_id
        fields["player_id"] = player_id
        app: None | str
        app = self.app
        fields["app"] = app
        key: None | str
        key = self.key
        fields["key"] = key
        details: None | str
        details = self.details
        fields["details"] = details
        created_at = self.created_at.isoformat()
        fields["created_at"] = created_at
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        id = src_dict["id"]
        action = check_action_action(src_dict["action"])

        def _parse_player_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        player_id = _parse_player_id(src_dict["player_id"])

        def _parse_app(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        app = _parse_app(src_dict["app"])

        def _parse_key(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        key = _parse_key(src_dict["key"])

        def _parse_details(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        details = _parse_details(src_dict["details"])

        created_at = datetime.datetime.fromisoformat(src_dict["created_at"])

        return cls(
            id=id,
            action=action,
            player_id=player_id,
            app=app,
            key=key,
            details=details,
            created_at=created_at,
        )
