from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class UnreadNotices(Model):
    """

    Attributes:
        unread_notices (int):
    """

    unread_notices: int

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["unread_notices"] = self.unread_notices
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        unread_notices = src_dict["unread_notices"]
        return cls(
            unread_notices=unread_notices,
        )
