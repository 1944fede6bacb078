from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.tournament_webhook_data_mode import (
    TournamentWebhookDataMode,
    check_tournament_webhook_data_mode,
)
from ..models.tournament_webhook_data_pace import (
    TournamentWebhookDataPace,
    check_tournament_webhook_data_pace,
)
from ..models.tournament_webhook_data_status import (
    TournamentWebhookDataStatus,
    check_tournament_webhook_data_status,
)
from ..types import UNSET

if TYPE_CHECKING:
    from ..models.webhook_player import WebhookPlayer


@attrs.define(repr=False)
class TournamentWebhookData(Model):
    """The organiser, and how their tournament stands. `players` is empty.

    Attributes:
        player_id (str):
        external_id (None | str):
        round (int):
        version (int):
        variant (str):
        mode (TournamentWebhookDataMode):
        pace (TournamentWebhookDataPace):
        players (list[WebhookPlayer]):
        tournament_id (str):
        status (TournamentWebhookDataStatus):
    """

    player_id: str
    external_id: None | str
    round: int
    version: int
    variant: str
    mode: TournamentWebhookDataMode
    pace: TournamentWebhookDataPace
    players: list[WebhookPlayer]
    tournament_id: str
    status: TournamentWebhookDataStatus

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
        fields["tournament_id"] = self.tournament_id
        status: str = self.status
        fields["status"] = status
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
        mode = check_tournament_webhook_data_mode(src_dict["mode"])

        pace = check_tournament_webhook_data_pace(src_dict["pace"])

        players = []
        _players = src_dict["players"]
        for players_item_data in _players:
            players_item = WebhookPlayer.from_dict(players_item_data)

            players.append(players_item)

        tournament_id = src_dict["tournament_id"]
        status = check_tournament_webhook_data_status(src_dict["status"])

        return cls(
            player_id=player_id,
            external_id=external_id,
            round=round_,
            version=version,
            variant=variant,
            mode=mode,
            pace=pace,
            players=players,
            tournament_id=tournament_id,
            status=status,
        )
