from typing import Literal

GetOddsOrder = Literal["forced", "free"]

GET_ODDS_ORDER_VALUES: set[GetOddsOrder] = {
    "forced",
    "free",
}


def check_get_odds_order(value: str) -> GetOddsOrder:
    if value in GET_ODDS_ORDER_VALUES:
        return value
    raise TypeError(
        f"Unexpected value {value!r}. Expected one of {GET_ODDS_ORDER_VALUES!r}"
    )
