from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..models.exported_ban_level import ExportedBanLevel, check_exported_ban_level

T = TypeVar("T", bound="ExportedBan")


@_attrs_define(repr=False)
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
        reason = self.reason

        level: str = self.level

        created_at = self.created_at.isoformat()

        ends_at = self.ends_at.isoformat()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "reason": reason,
                "level": level,
                "created_at": created_at,
                "ends_at": ends_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        reason = d.pop("reason")

        level = check_exported_ban_level(d.pop("level"))

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        ends_at = datetime.datetime.fromisoformat(d.pop("ends_at"))

        exported_ban = cls(
            reason=reason,
            level=level,
            created_at=created_at,
            ends_at=ends_at,
        )

        return exported_ban
