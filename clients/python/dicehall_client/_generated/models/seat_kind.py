from typing import Literal, cast

SeatKind = Literal["computer", "open", "player"]


def check_seat_kind(value: str) -> SeatKind:
    return cast(SeatKind, value)
