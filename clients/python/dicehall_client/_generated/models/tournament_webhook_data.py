from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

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

if TYPE_CHECKING:
    from ..models.webhook_player import WebhookPlayer


T = TypeVar("T", bound="TournamentWebhookData")


@_attrs_define(repr=False)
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

        tournament_id = self.tournament_id

        status: str = self.status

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
                "tournament_id": tournament_id,
                "status": status,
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

        mode = check_tournament_webhook_data_mode(d.pop("mode"))

        pace = check_tournament_webhook_data_pace(d.pop("pace"))

        players = []
        _players = d.pop("players")
        for players_item_data in _players:
            players_item = WebhookPlayer.from_dict(players_item_data)

            players.append(players_item)

        tournament_id = d.pop("tournament_id")

        status = check_tournament_webhook_data_status(d.pop("status"))

        tournament_webhook_data = cls(
            player_id=player_id,
            external_id=external_id,
            round=round,
            version=version,
            variant=variant,
            mode=mode,
            pace=pace,
            players=players,
            tournament_id=tournament_id,
            status=status,
        )

        return tournament_webhook_data
