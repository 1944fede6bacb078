from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.report_request_reason import (
    ReportRequestReason,
    check_report_request_reason,
)
from ..types import UNSET, Unset


@attrs.define(repr=False)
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

        fields: dict[str, Any] = {}
        fields["player_id"] = self.player_id
        reason: str = self.reason
        fields["reason"] = reason
        game_id: None | str | Unset
        if isinstance(self.game_id, Unset):
            game_id = UNSET
        else:
            game_id = self.game_id
        fields["game_id"] = game_id
        note: None | str | Unset
        if isinstance(self.note, Unset):
            note = UNSET
        else:
            note = self.note
        fields["note"] = note
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        player_id = src_dict["player_id"]
        reason = check_report_request_reason(src_dict["reason"])

        def _parse_game_id(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        game_id = _parse_game_id(src_dict.get("game_id", UNSET))

        def _parse_note(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        note = _parse_note(src_dict.get("note", UNSET))

        return cls(
            player_id=player_id,
            reason=reason,
            game_id=game_id,
            note=note,
        )
