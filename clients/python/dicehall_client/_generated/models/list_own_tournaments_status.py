from typing import Literal, cast

ListOwnTournamentsStatus = Literal["cancelled", "finished", "open", "playing"]


def check_list_own_tournaments_status(value: str) -> ListOwnTournamentsStatus:
    return cast(ListOwnTournamentsStatus, value)
