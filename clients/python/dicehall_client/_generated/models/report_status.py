from typing import Literal, cast

ReportStatus = Literal["closed", "open"]


def check_report_status(value: str) -> ReportStatus:
    return cast(ReportStatus, value)
