from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.report_reason import ReportReason, check_report_reason
from ..models.report_status import ReportStatus, check_report_status
from ..types import UNSET


@attrs.define(repr=False)
class Report(Model):
    """`name` is as it was then. Whoever has been erased is null, and so is the `note`. `reporter_id` is also null if it is
    `by_service`, and to one app if the reporter is another's.

    Attributes:
        id (str):
        player_id (None | str):
        name (None | str):
        reporter_id (None | str):
        by_service (bool):
        reason (ReportReason):
        game_id (None | str):
        note (None | str):
        status (ReportStatus):
        created_at (datetime.datetime):
    """

    id: str
    player_id: None | str
    name: None | str
    reporter_id: None | str
    by_service: bool
    reason: ReportReason
    game_id: None | str
    note: None | str
    status: ReportStatus
    created_at: datetime.datetime

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["id"] = self.id
        player_id: None | str
        player_id = self.player_id
        fields["player_id"] = player_id
        name: None | str
        name = self.name
        fields["name"] = name
        reporter_id: None | str
        reporter_id = self.reporter_id
        fields["reporter_id"] = reporter_id
        fields["by_service"] = self.by_service
        reason: str = self.reason
        fields["reason"] = reason
        game_id: None | str
        game_id = self.game_id
        fields["game_id"] = game_id
        note: None | str
        note = self.note
        fields["note"] = note
        status: str = self.status
        fields["status"] = status
        created_at = self.created_at.isoformat()
        fields["created_at"] = created_at
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        id = src_dict["id"]

        def _parse_player_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        player_id = _parse_player_id(src_dict["player_id"])

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(src_dict["name"])

        def _parse_reporter_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        reporter_id = _parse_reporter_id(src_dict["reporter_id"])

        by_service = src_dict["by_service"]
        reason = check_report_reason(src_dict["reason"])

        def _parse_game_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        game_id = _parse_game_id(src_dict["game_id"])

        def _parse_note(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        note = _parse_note(src_dict["note"])

        status = check_report_status(src_dict["status"])

        created_at = datetime.datetime.fromisoformat(src_dict["created_at"])

        return cls(
            id=id,
            player_id=player_id,
            name=name,
            reporter_id=reporter_id,
            by_service=by_service,
            reason=reason,
            game_id=game_id,
            note=note,
            status=status,
            created_at=created_at,
        )
