from typing import Literal, cast

Status = Literal["closed", "finished", "lobby", "playing"]


def check_status(value: str) -> Status:
    return cast(Status, value)
