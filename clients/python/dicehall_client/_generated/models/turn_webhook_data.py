from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..models.turn_webhook_data_mode import (
    TurnWebhookDataMode,
    check_turn_webhook_data_mode,
)
from ..models.turn_webhook_data_pace import (
    TurnWebhookDataPace,
    check_turn_webhook_data_pace,
)

if TYPE_CHECKING:
    from ..models.resigned_event import ResignedEvent
    from ..models.scored_event import ScoredEvent
    from ..models.stood_event import StoodEvent
    from ..models.webhook_player import WebhookPlayer


T = TypeVar("T", bound="TurnWebhookData")


@_attrs_define(repr=False)
class TurnWebhookData(Model):
    """`connected` is whether the player is in the room now. `last_move` ended the turn before.

    Attributes:
        player_id (str):
        external_id (None | str):
        round (int):
        version (int):
        variant (str):
        mode (TurnWebhookDataMode):
        pace (TurnWebhookDataPace):
        players (list[WebhookPlayer]):
        room_id (str):
        deadline (datetime.datetime | None):
        connected (bool):
        last_move (None | ResignedEvent | ScoredEvent | StoodEvent):
    """

    player_id: str
    external_id: None | str
    round: int
    version: int
    variant: str
    mode: TurnWebhookDataMode
    pace: TurnWebhookDataPace
    players: list[WebhookPlayer]
    room_id: str
    deadline: datetime.datetime | None
    connected: bool
    last_move: None | ResignedEvent | ScoredEvent | StoodEvent

    def to_dict(self) -> dict[str, Any]:
        from ..models.resigned_event import ResignedEvent  # noqa: PLC0415
        from ..models.scored_event import ScoredEvent  # noqa: PLC0415
        from ..models.stood_event import StoodEvent  # noqa: PLC0415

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

        connected = self.connected

        last_move: dict[str, Any] | None
        if isinstance(self.last_move, ScoredEvent):
            last_move = self.last_move.to_dict()
        elif isinstance(self.last_move, StoodEvent):
            last_move = self.last_move.to_dict()
        elif isinstance(self.last_move, ResignedEvent):
            last_move = self.last_move.to_dict()
        else:
            last_move = self.last_move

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
                "connected": connected,
                "last_move": last_move,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.resigned_event import ResignedEvent  # noqa: PLC0415
        from ..models.scored_event import ScoredEvent  # noqa: PLC0415
        from ..models.stood_event import StoodEvent  # noqa: PLC0415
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

        mode = check_turn_webhook_data_mode(d.pop("mode"))

        pace = check_turn_webhook_data_pace(d.pop("pace"))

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

        connected = d.pop("connected")

        def _parse_last_move(
            data: object,
        ) -> None | ResignedEvent | ScoredEvent | StoodEvent:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                last_move_type_0_type_0 = ScoredEvent.from_dict(data)

                return last_move_type_0_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                last_move_type_0_type_1 = StoodEvent.from_dict(data)

                return last_move_type_0_type_1
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                last_move_type_0_type_2 = ResignedEvent.from_dict(data)

                return last_move_type_0_type_2
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | ResignedEvent | ScoredEvent | StoodEvent, data)

        last_move = _parse_last_move(d.pop("last_move"))

        turn_webhook_data = cls(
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
            connected=connected,
            last_move=last_move,
        )

        return turn_webhook_data
