from typing import Literal

GetOddsFirstSeat = Literal["fixed", "rotate"]

GET_ODDS_FIRST_SEAT_VALUES: set[GetOddsFirstSeat] = {
    "fixed",
    "rotate",
}


def check_get_odds_first_seat(value: str) -> GetOddsFirstSeat:
    if value in GET_ODDS_FIRST_SEAT_VALUES:
        return value
    raise TypeError(
        f"Unexpected value {value!r}. Expected one of {GET_ODDS_FIRST_SEAT_VALUES!r}"
    )
