from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="Problem")


@_attrs_define(repr=False)
class Problem(Model):
    """An error (RFC 9457). Programs should look at `code`; `detail` says what to do.

    Attributes:
        type (str):
        title (str):
        status (int):
        code (str):
        detail (str):
    """

    type: str
    title: str
    status: int
    code: str
    detail: str

    def to_dict(self) -> dict[str, Any]:
        type = self.type

        title = self.title

        status = self.status

        code = self.code

        detail = self.detail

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

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type = d.pop("type")

        title = d.pop("title")

        status = d.pop("status")

        code = d.pop("code")

        detail = d.pop("detail")

        problem = cls(
            type=type,
            title=title,
            status=status,
            code=code,
            detail=detail,
        )

        return problem
