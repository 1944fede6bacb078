from typing import Literal, cast

AdminListGamesOutcome = Literal["draw", "loss", "win"]


def check_admin_list_games_outcome(value: str) -> AdminListGamesOutcome:
    return cast(AdminListGamesOutcome, value)
