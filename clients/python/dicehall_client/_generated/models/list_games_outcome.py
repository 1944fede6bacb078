from typing import Literal, cast

ListGamesOutcome = Literal["draw", "loss", "win"]


def check_list_games_outcome(value: str) -> ListGamesOutcome:
    return cast(ListGamesOutcome, value)
