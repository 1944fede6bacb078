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


T = TypeVar("T", bound="InvitedWebhook")


@_attrs_define(repr=False)
class InvitedWebhook(Model):
    """A seat is reserved for the player, by a host or by a match.

    Attributes:
        type (Literal['invited']):
        timestamp (datetime.datetime):
        data (ByWebhookData): `by` is the id of who invited or declined. It is null for a match, or if they are erased.
    """

    type: Literal["invited"]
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
        type = cast(Literal["invited"], d.pop("type"))
        if type != "invited":
            raise ValueError(f"type must match const 'invited', got '{type}'")

        timestamp = datetime.datetime.fromisoformat(d.pop("timestamp"))

        data = ByWebhookData.from_dict(d.pop("data"))

        invited_webhook = cls(
            type=type,
            timestamp=timestamp,
            data=data,
        )

        return invited_webhook
