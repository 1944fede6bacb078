from typing import Literal, cast

ListGamesOrder = Literal["best", "latest"]


def check_list_games_order(value: str) -> ListGamesOrder:
    return cast(ListGamesOrder, value)
