from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..models.deadline_webhook_data_mode import (
    DeadlineWebhookDataMode,
    check_deadline_webhook_data_mode,
)
from ..models.deadline_webhook_data_pace import (
    DeadlineWebhookDataPace,
    check_deadline_webhook_data_pace,
)

if TYPE_CHECKING:
    from ..models.webhook_player import WebhookPlayer


T = TypeVar("T", bound="DeadlineWebhookData")


@_attrs_define(repr=False)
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
        player_id = self.player_id

        external_id: None | str
        external_id = self.external_id

        round = self.round

        version = self.version

        variant = self.variant

        mode: str = self.mode

        pace: str = self.pace

        players = []
        for players_item_data in self.players:
            players_item = players_item_data.to_dict()
            players.append(players_item)

        room_id = self.room_id

        deadline: None | str
        if isinstance(self.deadline, datetime.datetime):
            deadline = self.deadline.isoformat()
        else:
            deadline = self.deadline

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "player_id": player_id,
                "external_id": external_id,
                "round": round,
                "version": version,
                "variant": variant,
                "mode": mode,
                "pace": pace,
                "players": players,
                "room_id": room_id,
                "deadline": deadline,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.webhook_player import WebhookPlayer  # noqa: PLC0415

        d = dict(src_dict)
        player_id = d.pop("player_id")

        def _parse_external_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        external_id = _parse_external_id(d.pop("external_id"))

        round = d.pop("round")

        version = d.pop("version")

        variant = d.pop("variant")

        mode = check_deadline_webhook_data_mode(d.pop("mode"))

        pace = check_deadline_webhook_data_pace(d.pop("pace"))

        players = []
        _players = d.pop("players")
        for players_item_data in _players:
            players_item = WebhookPlayer.from_dict(players_item_data)

            players.append(players_item)

        room_id = d.pop("room_id")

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

        deadline = _parse_deadline(d.pop("deadline"))

        deadline_webhook_data = cls(
            player_id=player_id,
            external_id=external_id,
            round=round,
            version=version,
            variant=variant,
            mode=mode,
            pace=pace,
            players=players,
            room_id=room_id,
            deadline=deadline,
        )

        return deadline_webhook_data
