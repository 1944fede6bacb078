from typing import Literal, cast

ListTournamentsStatus = Literal["cancelled", "finished", "open", "playing"]


def check_list_tournaments_status(value: str) -> ListTournamentsStatus:
    return cast(ListTournamentsStatus, value)
