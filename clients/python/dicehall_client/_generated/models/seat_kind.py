from typing import Literal

SeatKind = Literal["computer", "open", "player"]

SEAT_KIND_VALUES: set[SeatKind] = {
    "computer",
    "open",
    "player",
}


def check_seat_kind(value: str) -> SeatKind:
    if value in SEAT_KIND_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {SEAT_KIND_VALUES!r}")
