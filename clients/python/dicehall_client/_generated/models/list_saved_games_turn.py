from typing import Literal, cast

ListSavedGamesTurn = Literal["mine"]


def check_list_saved_games_turn(value: str) -> ListSavedGamesTurn:
    return cast(ListSavedGamesTurn, value)
