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
    from ..models.webhook_data import WebhookData


T = TypeVar("T", bound="TimedOutWebhook")


@_attrs_define(repr=False)
class TimedOutWebhook(Model):
    """The player's time ran out.

    Attributes:
        type (Literal['timed_out']):
        timestamp (datetime.datetime):
        data (WebhookData): The player that a webhook is about, and their room. `players` has one for each seat.
    """

    type: Literal["timed_out"]
    timestamp: datetime.datetime
    data: WebhookData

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
        from ..models.webhook_data import WebhookData  # noqa: PLC0415

        d = dict(src_dict)
        type = cast(Literal["timed_out"], d.pop("type"))
        if type != "timed_out":
            raise ValueError(f"type must match const 'timed_out', got '{type}'")

        timestamp = datetime.datetime.fromisoformat(d.pop("timestamp"))

        data = WebhookData.from_dict(d.pop("data"))

        timed_out_webhook = cls(
            type=type,
            timestamp=timestamp,
            data=data,
        )

        return timed_out_webhook
