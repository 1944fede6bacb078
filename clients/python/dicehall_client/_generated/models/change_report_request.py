from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

import attrs

from dicehall_client._bases import Model

from ..models.change_report_request_status import (
    ChangeReportRequestStatus,
    check_change_report_request_status,
)
from ..types import UNSET


@attrs.define(repr=False)
class ChangeReportRequest(Model):
    """

    Attributes:
        status (ChangeReportRequestStatus):
    """

    status: ChangeReportRequestStatus

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        status: str = self.status
        fields["status"] = status
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        status = check_change_report_request_status(src_dict["status"])

        return cls(
            status=status,
        )
