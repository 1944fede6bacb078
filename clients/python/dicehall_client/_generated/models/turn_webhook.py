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
    from ..models.turn_webhook_data import TurnWebhookData


T = TypeVar("T", bound="TurnWebhook")


@_attrs_define(repr=False)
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
        from ..models.turn_webhook_data import TurnWebhookData  # noqa: PLC0415

        d = dict(src_dict)
        type = cast(Literal["turn"], d.pop("type"))
        if type != "turn":
            raise ValueError(f"type must match const 'turn', got '{type}'")

        timestamp = datetime.datetime.fromisoformat(d.pop("timestamp"))

        data = TurnWebhookData.from_dict(d.pop("data"))

        turn_webhook = cls(
            type=type,
            timestamp=timestamp,
            data=data,
        )

        return turn_webhook
