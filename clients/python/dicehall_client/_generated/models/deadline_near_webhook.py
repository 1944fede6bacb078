from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.deadline_webhook_data import DeadlineWebhookData


@attrs.define(repr=False)
class DeadlineNearWebhook(Model):
    """A fifth of the player's time is left, on a clock of an hour or more.

    Attributes:
        type (Literal['deadline_near']):
        timestamp (datetime.datetime):
        data (DeadlineWebhookData): `deadline` is when the turn's clock runs out.
    """

    type: Literal["deadline_near"]
    timestamp: datetime.datetime
    data: DeadlineWebhookData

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
        from ..models.deadline_webhook_data import DeadlineWebhookData

        type_ = cast(Literal["deadline_near"], src_dict["type"])
        if type_ != "deadline_near":
            raise ValueError(f"type must match const 'deadline_near', got '{type_}'")
        timestamp = datetime.datetime.fromisoformat(src_dict["timestamp"])

        data = DeadlineWebhookData.from_dict(src_dict["data"])

        return cls(
            type=type_,
            timestamp=timestamp,
            data=data,
        )
