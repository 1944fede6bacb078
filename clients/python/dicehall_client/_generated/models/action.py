from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..models.action_action import ActionAction, check_action_action

T = TypeVar("T", bound="Action")


@_attrs_define(repr=False)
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
        id = self.id

        action: str = self.action

        player_id: None | str
        player_id = self.player_id

        app: None | str
        app = self.app

        key: None | str
        key = self.key

        details: None | str
        details = self.details

        created_at = self.created_at.isoformat()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "action": action,
                "player_id": player_id,
                "app": app,
                "key": key,
                "details": details,
                "created_at": created_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        action = check_action_action(d.pop("action"))

        def _parse_player_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        player_id = _parse_player_id(d.pop("player_id"))

        def _parse_app(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        app = _parse_app(d.pop("app"))

        def _parse_key(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        key = _parse_key(d.pop("key"))

        def _parse_details(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        details = _parse_details(d.pop("details"))

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        action = cls(
            id=id,
            action=action,
            player_id=player_id,
            app=app,
            key=key,
            details=details,
            created_at=created_at,
        )

        return action
