from typing import Literal, cast

GetOddsBonus = Literal["finnish", "swedish"]


def check_get_odds_bonus(value: str) -> GetOddsBonus:
    return cast(GetOddsBonus, value)
