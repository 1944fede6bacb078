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
    from ..models.finished_webhook_data import FinishedWebhookData


T = TypeVar("T", bound="FinishedWebhook")


@_attrs_define(repr=False)
class FinishedWebhook(Model):
    """A round that the player sat in or hosted has ended.

    Attributes:
        type (Literal['finished']):
        timestamp (datetime.datetime):
        data (FinishedWebhookData): The round's result, the seats that the player had, and its game if there is a
            database.
    """

    type: Literal["finished"]
    timestamp: datetime.datetime
    data: FinishedWebhookData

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
        from ..models.finished_webhook_data import FinishedWebhookData  # noqa: PLC0415

        d = dict(src_dict)
        type = cast(Literal["finished"], d.pop("type"))
        if type != "finished":
            raise ValueError(f"type must match const 'finished', got '{type}'")

        timestamp = datetime.datetime.fromisoformat(d.pop("timestamp"))

        data = FinishedWebhookData.from_dict(d.pop("data"))

        finished_webhook = cls(
            type=type,
            timestamp=timestamp,
            data=data,
        )

        return finished_webhook
