from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class NoticesReadMessage(Model):
    """Notices have been marked as read, on this device or another.

    Attributes:
        type (Literal['notices_read']):
        unread_notices (int):
    """

    type: Literal["notices_read"]
    unread_notices: int

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        fields["unread_notices"] = self.unread_notices
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        type_ = cast(Literal["notices_read"], src_dict["type"])
        if type_ != "notices_read":
            raise ValueError(f"type must match const 'notices_read', got '{type_}'")
        unread_notices = src_dict["unread_notices"]
        return cls(
            type=type_,
            unread_notices=unread_notices,
        )
