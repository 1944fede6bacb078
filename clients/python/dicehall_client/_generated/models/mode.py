from typing import Literal

Mode = Literal["computer", "local", "online", "solo"]

MODE_VALUES: set[Mode] = {
    "computer",
    "local",
    "online",
    "solo",
}


def check_mode(value: str) -> Mode:
    if value in MODE_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {MODE_VALUES!r}")
