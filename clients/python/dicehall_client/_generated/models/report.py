from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..models.report_reason import ReportReason, check_report_reason
from ..models.report_status import ReportStatus, check_report_status

T = TypeVar("T", bound="Report")


@_attrs_define(repr=False)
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
        id = self.id

        player_id: None | str
        player_id = self.player_id

        name: None | str
        name = self.name

        reporter_id: None | str
        reporter_id = self.reporter_id

        by_service = self.by_service

        reason: str = self.reason

        game_id: None | str
        game_id = self.game_id

        note: None | str
        note = self.note

        status: str = self.status

        created_at = self.created_at.isoformat()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "player_id": player_id,
                "name": name,
                "reporter_id": reporter_id,
                "by_service": by_service,
                "reason": reason,
                "game_id": game_id,
                "note": note,
                "status": status,
                "created_at": created_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        def _parse_player_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        player_id = _parse_player_id(d.pop("player_id"))

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(d.pop("name"))

        def _parse_reporter_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        reporter_id = _parse_reporter_id(d.pop("reporter_id"))

        by_service = d.pop("by_service")

        reason = check_report_reason(d.pop("reason"))

        def _parse_game_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        game_id = _parse_game_id(d.pop("game_id"))

        def _parse_note(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        note = _parse_note(d.pop("note"))

        status = check_report_status(d.pop("status"))

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        report = cls(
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

        return report
