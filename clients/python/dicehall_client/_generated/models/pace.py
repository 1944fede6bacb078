from typing import Literal

Pace = Literal["correspondence", "live"]

PACE_VALUES: set[Pace] = {
    "correspondence",
    "live",
}


def check_pace(value: str) -> Pace:
    if value in PACE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {PACE_VALUES!r}")
