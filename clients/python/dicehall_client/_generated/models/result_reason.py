from typing import Literal

ResultReason = Literal["abandoned", "completed", "resigned", "timeout"]

RESULT_REASON_VALUES: set[ResultReason] = {
    "abandoned",
    "completed",
    "resigned",
    "timeout",
}


def check_result_reason(value: str) -> ResultReason:
    if value in RESULT_REASON_VALUES:
        return value
    raise TypeError(
        f"Unexpected value {value!r}. Expected one of {RESULT_REASON_VALUES!r}"
    )
