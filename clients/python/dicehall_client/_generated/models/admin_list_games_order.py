from typing import Literal, cast

AdminListGamesOrder = Literal["best", "latest"]


def check_admin_list_games_order(value: str) -> AdminListGamesOrder:
    return cast(AdminListGamesOrder, value)
