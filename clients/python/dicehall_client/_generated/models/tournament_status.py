from typing import Literal, cast

TournamentStatus = Literal["cancelled", "finished", "open", "playing"]


def check_tournament_status(value: str) -> TournamentStatus:
    return cast(TournamentStatus, value)
