from typing import Literal

Status = Literal["closed", "finished", "lobby", "playing"]

STATUS_VALUES: set[Status] = {
    "closed",
    "finished",
    "lobby",
    "playing",
}


def check_status(value: str) -> Status:
    if value in STATUS_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {STATUS_VALUES!r}")
