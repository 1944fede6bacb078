from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import (
    TYPE_CHECKING,
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

from dicehall_client._bases import Model

if TYPE_CHECKING:
    from ..models.tournament_webhook_data import TournamentWebhookData


T = TypeVar("T", bound="TournamentWebhook")


@_attrs_define(repr=False)
class TournamentWebhook(Model):
    """A round of the player's tournament has been paired, or the tournament has ended.

    Attributes:
        type (Literal['tournament']):
        timestamp (datetime.datetime):
        data (TournamentWebhookData): The organiser, and how their tournament stands. `players` is empty.
    """

    type: Literal["tournament"]
    timestamp: datetime.datetime
    data: TournamentWebhookData

    def to_dict(self) -> dict[str, Any]:
        type = self.type

        timestamp = self.timestamp.isoformat()

        data = self.data.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type,
                "timestamp": timestamp,
                "data": data,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.tournament_webhook_data import TournamentWebhookData  # noqa: PLC0415

        d = dict(src_dict)
        type = cast(Literal["tournament"], d.pop("type"))
        if type != "tournament":
            raise ValueError(f"type must match const 'tournament', got '{type}'")

        timestamp = datetime.datetime.fromisoformat(d.pop("timestamp"))

        data = TournamentWebhookData.from_dict(d.pop("data"))

        tournament_webhook = cls(
            type=type,
            timestamp=timestamp,
            data=data,
        )

        return tournament_webhook
