from typing import Literal, cast

ReportRequestReason = Literal["cheating", "name", "other", "stalling"]


def check_report_request_reason(value: str) -> ReportRequestReason:
    return cast(ReportRequestReason, value)
