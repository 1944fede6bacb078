from typing import Literal, cast

GetOddsFirstSeat = Literal["fixed", "rotate"]


def check_get_odds_first_seat(value: str) -> GetOddsFirstSeat:
    return cast(GetOddsFirstSeat, value)
