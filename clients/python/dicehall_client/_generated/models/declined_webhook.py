from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.by_webhook_data import ByWebhookData


@attrs.define(repr=False)
class DeclinedWebhook(Model):
    """An invitation to the player's room was declined.

    Attributes:
        type (Literal['declined']):
        timestamp (datetime.datetime):
        data (ByWebhookData): `by` is the id of who invited or declined. It is null for a match, or if they are erased.
    """

    type: Literal["declined"]
    timestamp: datetime.datetime
    data: ByWebhookData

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
        from ..models.by_webhook_data import ByWebhookData

        type_ = cast(Literal["declined"], src_dict["type"])
        if type_ != "declined":
            raise ValueError(f"type must match const 'declined', got '{type_}'")
        timestamp = datetime.datetime.fromisoformat(src_dict["timestamp"])

        data = ByWebhookData.from_dict(src_dict["data"])

        return cls(
            type=type_,
            timestamp=timestamp,
            data=data,
        )
