from typing import Literal, cast

TournamentFormat = Literal["round_robin", "same_dice", "swiss"]


def check_tournament_format(value: str) -> TournamentFormat:
    return cast(TournamentFormat, value)
