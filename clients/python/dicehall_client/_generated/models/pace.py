from typing import Literal, cast

Pace = Literal["correspondence", "live"]


def check_pace(value: str) -> Pace:
    return cast(Pace, value)
