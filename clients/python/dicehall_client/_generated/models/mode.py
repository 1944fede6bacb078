from typing import Literal, cast

Mode = Literal["computer", "local", "online", "solo"]


def check_mode(value: str) -> Mode:
    return cast(Mode, value)
