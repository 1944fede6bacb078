from typing import Literal, cast

CreateTournamentRequestFormat = Literal["round_robin", "same_dice", "swiss"]


def check_create_tournament_request_format(value: str) -> CreateTournamentRequestFormat:
    return cast(CreateTournamentRequestFormat, value)
