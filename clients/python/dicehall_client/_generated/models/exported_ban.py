from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, Self

import attrs

from dicehall_client._bases import Model

from ..models.exported_ban_level import ExportedBanLevel, check_exported_ban_level
from ..types import UNSET


@attrs.define(repr=False)
class ExportedBan(Model):
    """The latest ban, even if it has run out.

    Attributes:
        reason (str):
        level (ExportedBanLevel):
        created_at (datetime.datetime):
        ends_at (datetime.datetime):
    """

    reason: str
    level: ExportedBanLevel
    created_at: datetime.datetime
    ends_at: datetime.datetime

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["reason"] = self.reason
        level: str = self.level
        fields["level"] = level
        created_at = self.created_at.isoformat()
        fields["created_at"] = created_at
        ends_at = self.ends_at.isoformat()
        fields["ends_at"] = ends_at
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        reason = src_dict["reason"]
        level = check_exported_ban_level(src_dict["level"])

        created_at = datetime.datetime.fromisoformat(src_dict["created_at"])

        ends_at = datetime.datetime.fromisoformat(src_dict["ends_at"])

        return cls(
            reason=reason,
            level=level,
            created_at=created_at,
            ends_at=ends_at,
        )
