from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..models.report_request_reason import (
    ReportRequestReason,
    check_report_request_reason,
)
from ..types import UNSET, Unset

T = TypeVar("T", bound="ReportRequest")


@_attrs_define(repr=False)
class ReportRequest(Model):
    """
    Attributes:
        player_id (str):
        reason (ReportRequestReason):
        game_id (None | str | Unset):
        note (None | str | Unset):
    """

    player_id: str
    reason: ReportRequestReason
    game_id: None | str | Unset = UNSET
    note: None | str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        player_id = self.player_id

        reason: str = self.reason

        game_id: None | str | Unset
        if isinstance(self.game_id, Unset):
            game_id = UNSET
        else:
            game_id = self.game_id

        note: None | str | Unset
        if isinstance(self.note, Unset):
            note = UNSET
        else:
            note = self.note

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "player_id": player_id,
                "reason": reason,
            }
        )
        if game_id is not UNSET:
            field_dict["game_id"] = game_id
        if note is not UNSET:
            field_dict["note"] = note

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        player_id = d.pop("player_id")

        reason = check_report_request_reason(d.pop("reason"))

        def _parse_game_id(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        game_id = _parse_game_id(d.pop("game_id", UNSET))

        def _parse_note(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        note = _parse_note(d.pop("note", UNSET))

        report_request = cls(
            player_id=player_id,
            reason=reason,
            game_id=game_id,
            note=note,
        )

        return report_request
