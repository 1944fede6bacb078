from typing import Literal, cast

GetOddsOrder = Literal["forced", "free"]


def check_get_odds_order(value: str) -> GetOddsOrder:
    return cast(GetOddsOrder, value)
