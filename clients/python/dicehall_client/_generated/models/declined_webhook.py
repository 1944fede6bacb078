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
    from ..models.by_webhook_data import ByWebhookData


T = TypeVar("T", bound="DeclinedWebhook")


@_attrs_define(repr=False)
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
        from ..models.by_webhook_data import ByWebhookData  # noqa: PLC0415

        d = dict(src_dict)
        type = cast(Literal["declined"], d.pop("type"))
        if type != "declined":
            raise ValueError(f"type must match const 'declined', got '{type}'")

        timestamp = datetime.datetime.fromisoformat(d.pop("timestamp"))

        data = ByWebhookData.from_dict(d.pop("data"))

        declined_webhook = cls(
            type=type,
            timestamp=timestamp,
            data=data,
        )

        return declined_webhook
