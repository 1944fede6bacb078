from typing import Literal, cast

ReportReason = Literal["advice", "cheating", "farming", "name", "other", "stalling"]


def check_report_reason(value: str) -> ReportReason:
    return cast(ReportReason, value)
