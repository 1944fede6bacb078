from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.deadline_webhook_data_mode import (
    DeadlineWebhookDataMode,
    check_deadline_webhook_data_mode,
)
from ..models.deadline_webhook_data_pace import (
    DeadlineWebhookDataPace,
    check_deadline_webhook_data_pace,
)
from ..types import UNSET

if TYPE_CHECKING:
    from ..models.webhook_player import WebhookPlayer


@attrs.define(repr=False)
class DeadlineWebhookData(Model):
    """`deadline` is when the turn's clock runs out.

    Attributes:
        player_id (str):
        external_id (None | str):
        round (int):
        version (int):
        variant (str):
        mode (DeadlineWebhookDataMode):
        pace (DeadlineWebhookDataPace):
        players (list[WebhookPlayer]):
        room_id (str):
        deadline (datetime.datetime | None):
    """

    player_id: str
    external_id: None | str
    round: int
    version: int
    variant: str
    mode: DeadlineWebhookDataMode
    pace: DeadlineWebhookDataPace
    players: list[WebhookPlayer]
    room_id: str
    deadline: datetime.datetime | None

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["player_id"] = self.player_id
        external_id: None | str
        external_id = self.external_id
        fields["external_id"] = external_id
        fields["round"] = self.round
        fields["version"] = self.version
        fields["variant"] = self.variant
        mode: str = self.mode
        fields["mode"] = mode
        pace: str = self.pace
        fields["pace"] = pace
        players = []
        for players_item_data in self.players:
            players_item = players_item_data.to_dict()
            players.append(players_item)

        fields["players"] = players
        fields["room_id"] = self.room_id
        deadline: None | str
        if isinstance(self.deadline, datetime.datetime):
            deadline = self.deadline.isoformat()
        else:
            deadline = self.deadline
        fields["deadline"] = deadline
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.webhook_player import WebhookPlayer

        player_id = src_dict["player_id"]

        def _parse_external_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        external_id = _parse_external_id(src_dict["external_id"])

        round_ = src_dict["round"]
        version = src_dict["version"]
        variant = src_dict["variant"]
        mode = check_deadline_webhook_data_mode(src_dict["mode"])

        pace = check_deadline_webhook_data_pace(src_dict["pace"])

        players = []
        _players = src_dict["players"]
        for players_item_data in _players:
            players_item = WebhookPlayer.from_dict(players_item_data)

            players.append(players_item)

        room_id = src_dict["room_id"]

        def _parse_deadline(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                deadline_type_0 = datetime.datetime.fromisoformat(data)

                return deadline_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        deadline = _parse_deadline(src_dict["deadline"])

        return cls(
            player_id=player_id,
            external_id=external_id,
            round=round_,
            version=version,
            variant=variant,
            mode=mode,
            pace=pace,
            players=players,
            room_id=room_id,
            deadline=deadline,
        )
