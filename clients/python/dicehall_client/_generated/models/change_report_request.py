from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..models.change_report_request_status import (
    ChangeReportRequestStatus,
    check_change_report_request_status,
)

T = TypeVar("T", bound="ChangeReportRequest")


@_attrs_define(repr=False)
class ChangeReportRequest(Model):
    """
    Attributes:
        status (ChangeReportRequestStatus):
    """

    status: ChangeReportRequestStatus

    def to_dict(self) -> dict[str, Any]:
        status: str = self.status

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "status": status,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        status = check_change_report_request_status(d.pop("status"))

        change_report_request = cls(
            status=status,
        )

        return change_report_request
