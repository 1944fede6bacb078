from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.notice_webhook_data import NoticeWebhookData


@attrs.define(repr=False)
class NoticeWebhook(Model):
    """The player has a new notice.

    Attributes:
        type (Literal['notice']):
        timestamp (datetime.datetime):
        data (NoticeWebhookData): The player, and their notice as it was made.
    """

    type: Literal["notice"]
    timestamp: datetime.datetime
    data: NoticeWebhookData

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
        from ..models.notice_webhook_data import NoticeWebhookData

        type_ = cast(Literal["notice"], src_dict["type"])
        if type_ != "notice":
            raise ValueError(f"type must match const 'notice', got '{type_}'")
        timestamp = datetime.datetime.fromisoformat(src_dict["timestamp"])

        data = NoticeWebhookData.from_dict(src_dict["data"])

        return cls(
            type=type_,
            timestamp=timestamp,
            data=data,
        )
