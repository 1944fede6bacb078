from typing import Literal, cast

ChangeReportRequestStatus = Literal["closed", "open"]


def check_change_report_request_status(value: str) -> ChangeReportRequestStatus:
    return cast(ChangeReportRequestStatus, value)
