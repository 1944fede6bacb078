from typing import Literal

Opponents = Literal["anyone", "bots", "people"]

OPPONENTS_VALUES: set[Opponents] = {
    "anyone",
    "bots",
    "people",
}


def check_opponents(value: str) -> Opponents:
    if value in OPPONENTS_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {OPPONENTS_VALUES!r}")
