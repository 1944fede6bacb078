from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, Self

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class Code(Model):
    """Six characters that stand for the room's invite.

    Attributes:
        code (str):
        expires_at (datetime.datetime):
    """

    code: str
    expires_at: datetime.datetime

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["code"] = self.code
        expires_at = self.expires_at.isoformat()
        fields["expires_at"] = expires_at
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        code = src_dict["code"]
        expires_at = datetime.datetime.fromisoformat(src_dict["expires_at"])

        return cls(
            code=code,
            expires_at=expires_at,
        )
