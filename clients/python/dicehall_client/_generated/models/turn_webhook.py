from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.turn_webhook_data import TurnWebhookData


@attrs.define(repr=False)
class TurnWebhook(Model):
    """The player's turn has begun.

    Attributes:
        type (Literal['turn']):
        timestamp (datetime.datetime):
        data (TurnWebhookData): `connected` is whether the player is in the room now. `last_move` ended the turn before.
    """

    type: Literal["turn"]
    timestamp: datetime.datetime
    data: TurnWebhookData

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
        from ..models.turn_webhook_data import TurnWebhookData

        type_ = cast(Literal["turn"], src_dict["type"])
        if type_ != "turn":
            raise ValueError(f"type must match const 'turn', got '{type_}'")
        timestamp = datetime.datetime.fromisoformat(src_dict["timestamp"])

        data = TurnWebhookData.from_dict(src_dict["data"])

        return cls(
            type=type_,
            timestamp=timestamp,
            data=data,
        )
