from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, Self

import attrs

from dicehall_client._bases import Model

from ..types import UNSET, Unset


@attrs.define(repr=False)
class Problem(Model):
    """An error (RFC 9457). Programs should look at `code`; `detail` says what to do. `reason` and `until` are there for
    `banned`. For `not_accepting_invitations`, `reason` is `blocked_by_you` if the caller has blocked that player, and
    is otherwise left out.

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

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        fields["title"] = self.title
        fields["status"] = self.status
        fields["code"] = self.code
        fields["detail"] = self.detail
        fields["reason"] = self.reason
        until: str | Unset = UNSET
        if not isinstance(self.until, Unset):
            until = self.until.isoformat()
        fields["until"] = until
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        type_ = src_dict["type"]
        title = src_dict["title"]
        status = src_dict["status"]
        code = src_dict["code"]
        detail = src_dict["detail"]
        reason = src_dict.get("reason", UNSET)
        _until = src_dict.get("until", UNSET)
        until: datetime.datetime | Unset
        if isinstance(_until, Unset):
            until = UNSET
        else:
            until = datetime.datetime.fromisoformat(_until)

        return cls(
            type=type_,
            title=title,
            status=status,
            code=code,
            detail=detail,
            reason=reason,
            until=until,
        )
