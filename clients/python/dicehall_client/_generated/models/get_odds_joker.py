from typing import Literal

GetOddsJoker = Literal["forced", "free", "none"]

GET_ODDS_JOKER_VALUES: set[GetOddsJoker] = {
    "forced",
    "free",
    "none",
}


def check_get_odds_joker(value: str) -> GetOddsJoker:
    if value in GET_ODDS_JOKER_VALUES:
        return value
    raise TypeError(
        f"Unexpected value {value!r}. Expected one of {GET_ODDS_JOKER_VALUES!r}"
    )
