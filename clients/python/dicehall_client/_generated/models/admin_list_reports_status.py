from typing import Literal, cast

AdminListReportsStatus = Literal["closed", "open"]


def check_admin_list_reports_status(value: str) -> AdminListReportsStatus:
    return cast(AdminListReportsStatus, value)
