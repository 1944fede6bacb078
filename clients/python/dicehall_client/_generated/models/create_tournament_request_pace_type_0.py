from typing import Literal, cast

CreateTournamentRequestPaceType0 = Literal["correspondence", "live"]


def check_create_tournament_request_pace_type_0(
    value: str,
) -> CreateTournamentRequestPaceType0:
    return cast(CreateTournamentRequestPaceType0, value)
