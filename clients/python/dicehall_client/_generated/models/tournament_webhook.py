from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.tournament_webhook_data import TournamentWebhookData


@attrs.define(repr=False)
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

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        timestamp = self.timestamp.isoformat()
        fields["timestamp"] = timestamp
        data = self.data.to_dict()
        fields["data"] = data
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.tournament_webhook_data import TournamentWebhookData

        type_ = cast(Literal["tournament"], src_dict["type"])
        if type_ != "tournament":
            raise ValueError(f"type must match const 'tournament', got '{type_}'")
        timestamp = datetime.datetime.fromisoformat(src_dict["timestamp"])

        data = TournamentWebhookData.from_dict(src_dict["data"])

        return cls(
            type=type_,
            timestamp=timestamp,
            data=data,
        )
