from typing import Literal, cast

ResultReason = Literal["abandoned", "completed", "resigned", "timeout"]


def check_result_reason(value: str) -> ResultReason:
    return cast(ResultReason, value)
