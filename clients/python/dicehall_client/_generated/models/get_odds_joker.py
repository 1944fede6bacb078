from typing import Literal, cast

GetOddsJoker = Literal["forced", "free", "none"]


def check_get_odds_joker(value: str) -> GetOddsJoker:
    return cast(GetOddsJoker, value)
