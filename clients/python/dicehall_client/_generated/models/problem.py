from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..types import UNSET, Unset

T = TypeVar("T", bound="Problem")


@_attrs_define(repr=False)
class Problem(Model):
    """An error (RFC 9457). Programs should look at `code`; `detail` says what to do. `reason` and `until` are there for
    `banned`.

        Attributes:
            type (str):
            title (str):
            status (int):
            code (str):
            detail (str):
            reason (str | Unset):
            until (datetime.datetime | Unset):
    """

    type: str
    title: str
    status: int
    code: str
    detail: str
    reason: str | Unset = UNSET
    until: datetime.datetime | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        type = self.type

        title = self.title

        status = self.status

        code = self.code

        detail = self.detail

        reason = self.reason

        until: str | Unset = UNSET
        if not isinstance(self.until, Unset):
            until = self.until.isoformat()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type,
                "title": title,
                "status": status,
                "code": code,
                "detail": detail,
            }
        )
        if reason is not UNSET:
            field_dict["reason"] = reason
        if until is not UNSET:
            field_dict["until"] = until

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type = d.pop("type")

        title = d.pop("title")

        status = d.pop("status")

        code = d.pop("code")

        detail = d.pop("detail")

        reason = d.pop("reason", UNSET)

        _until = d.pop("until", UNSET)
        until: datetime.datetime | Unset
        if isinstance(_until, Unset):
            until = UNSET
        else:
            until = datetime.datetime.fromisoformat(_until)

        problem = cls(
            type=type,
            title=title,
            status=status,
            code=code,
            detail=detail,
            reason=reason,
            until=until,
        )

        return problem
