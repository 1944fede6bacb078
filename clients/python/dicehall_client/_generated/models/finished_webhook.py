from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.finished_webhook_data import FinishedWebhookData


@attrs.define(repr=False)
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

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        timestamp = self.timestamp.isoformat()
        fields["timestamp"] = timestamp
        data = self.data.to_dict()
        fields["data"] = data
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.finished_webhook_data import FinishedWebhookData

        type_ = cast(Literal["finished"], src_dict["type"])
        if type_ != "finished":
            raise ValueError(f"type must match const 'finished', got '{type_}'")
        timestamp = datetime.datetime.fromisoformat(src_dict["timestamp"])

        data = FinishedWebhookData.from_dict(src_dict["data"])

        return cls(
            type=type_,
            timestamp=timestamp,
            data=data,
        )
