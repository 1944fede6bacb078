from typing import Literal, cast

GetStandingsOrder = Literal["best", "mean", "wins"]


def check_get_standings_order(value: str) -> GetStandingsOrder:
    return cast(GetStandingsOrder, value)
