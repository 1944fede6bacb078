from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.finished_webhook_data_mode import (
    FinishedWebhookDataMode,
    check_finished_webhook_data_mode,
)
from ..models.finished_webhook_data_pace import (
    FinishedWebhookDataPace,
    check_finished_webhook_data_pace,
)
from ..types import UNSET

if TYPE_CHECKING:
    from ..models.hand import Hand
    from ..models.result import Result
    from ..models.sheet import Sheet
    from ..models.webhook_player import WebhookPlayer


@attrs.define(repr=False)
class FinishedWebhookData(Model):
    """The round's result, the seats that the player had, and its game if there is a database.

    Attributes:
        player_id (str):
        external_id (None | str):
        round (int):
        version (int):
        variant (str):
        mode (FinishedWebhookDataMode):
        pace (FinishedWebhookDataPace):
        players (list[WebhookPlayer]):
        room_id (str):
        result (Result): How a round ended. `winner` is null in a draw, solo and when abandoned.
        seats (list[int]):
        game_id (None | str):
        sheets (list[Sheet] | None):
        hands (list[Hand | None] | None):
    """

    player_id: str
    external_id: None | str
    round: int
    version: int
    variant: str
    mode: FinishedWebhookDataMode
    pace: FinishedWebhookDataPace
    players: list[WebhookPlayer]
    room_id: str
    result: Result
    seats: list[int]
    game_id: None | str
    sheets: list[Sheet] | None
    hands: list[Hand | None] | None

    def to_dict(self) -> dict[str, Any]:
        from ..models.hand import Hand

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
        result = self.result.to_dict()
        fields["result"] = result
        seats = self.seats

        fields["seats"] = seats
        game_id: None | str
        game_id = self.game_id
        fields["game_id"] = game_id
        sheets: list[dict[str, Any]] | None
        if isinstance(self.sheets, list):
            sheets = []
            for sheets_type_0_item_data in self.sheets:
                sheets_type_0_item = sheets_type_0_item_data.to_dict()
                sheets.append(sheets_type_0_item)

        else:
            sheets = self.sheets
        fields["sheets"] = sheets
        hands: list[dict[str, Any] | None] | None
        if isinstance(self.hands, list):
            hands = []
            for hands_type_0_item_data in self.hands:
                hands_type_0_item: dict[str, Any] | None
                if isinstance(hands_type_0_item_data, Hand):
                    hands_type_0_item = hands_type_0_item_data.to_dict()
                else:
                    hands_type_0_item = hands_type_0_item_data
                hands.append(hands_type_0_item)

        else:
            hands = self.hands
        fields["hands"] = hands
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.hand import Hand
        from ..models.result import Result
        from ..models.sheet import Sheet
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
        mode = check_finished_webhook_data_mode(src_dict["mode"])

        pace = check_finished_webhook_data_pace(src_dict["pace"])

        players = []
        _players = src_dict["players"]
        for players_item_data in _players:
            players_item = WebhookPlayer.from_dict(players_item_data)

            players.append(players_item)

        room_id = src_dict["room_id"]
        result = Result.from_dict(src_dict["result"])

        seats = cast(list[int], src_dict["seats"])

        def _parse_game_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        game_id = _parse_game_id(src_dict["game_id"])

        def _parse_sheets(data: object) -> list[Sheet] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                sheets_type_0 = []
                _sheets_type_0 = data
                for sheets_type_0_item_data in _sheets_type_0:
                    sheets_type_0_item = Sheet.from_dict(sheets_type_0_item_data)

                    sheets_type_0.append(sheets_type_0_item)

                return sheets_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[Sheet] | None, data)

        sheets = _parse_sheets(src_dict["sheets"])

        def _parse_hands(data: object) -> list[Hand | None] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                hands_type_0 = []
                _hands_type_0 = data
                for hands_type_0_item_data in _hands_type_0:

                    def _parse_hands_type_0_item(data: object) -> Hand | None:
                        if data is None:
                            return data
                        try:
                            if not isinstance(data, dict):
                                raise TypeError()
                            hands_type_0_item_type_0 = Hand.from_dict(data)

                            return hands_type_0_item_type_0
                        except (TypeError, ValueError, AttributeError, KeyError):
                            pass
                        return cast(Hand | None, data)

                    hands_type_0_item = _parse_hands_type_0_item(hands_type_0_item_data)

                    hands_type_0.append(hands_type_0_item)

                return hands_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[Hand | None] | None, data)

        hands = _parse_hands(src_dict["hands"])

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
            result=result,
            seats=seats,
            game_id=game_id,
            sheets=sheets,
            hands=hands,
        )
