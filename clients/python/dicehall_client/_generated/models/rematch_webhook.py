from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.webhook_data import WebhookData


@attrs.define(repr=False)
class RematchWebhook(Model):
    """Someone else has asked for a rematch. It is sent once a round.

    Attributes:
        type (Literal['rematch']):
        timestamp (datetime.datetime):
        data (WebhookData): The player that a webhook is about, and their room. `players` has one for each seat.
    """

    type: Literal["rematch"]
    timestamp: datetime.datetime
    data: WebhookData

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
        from ..models.webhook_data import WebhookData

        type_ = cast(Literal["rematch"], src_dict["type"])
        if type_ != "rematch":
            raise ValueError(f"type must match const 'rematch', got '{type_}'")
        timestamp = datetime.datetime.fromisoformat(src_dict["timestamp"])

        data = WebhookData.from_dict(src_dict["data"])

        return cls(
            type=type_,
            timestamp=timestamp,
            data=data,
        )
