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
    from ..models.deadline_webhook_data import DeadlineWebhookData


T = TypeVar("T", bound="DeadlineNearWebhook")


@_attrs_define(repr=False)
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
        from ..models.deadline_webhook_data import DeadlineWebhookData  # noqa: PLC0415

        d = dict(src_dict)
        type = cast(Literal["deadline_near"], d.pop("type"))
        if type != "deadline_near":
            raise ValueError(f"type must match const 'deadline_near', got '{type}'")

        timestamp = datetime.datetime.fromisoformat(d.pop("timestamp"))

        data = DeadlineWebhookData.from_dict(d.pop("data"))

        deadline_near_webhook = cls(
            type=type,
            timestamp=timestamp,
            data=data,
        )

        return deadline_near_webhook
