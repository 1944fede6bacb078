from typing import Literal, cast

CreateTournamentRequestAdmitsType0 = Literal["anyone", "bots", "people"]


def check_create_tournament_request_admits_type_0(
    value: str,
) -> CreateTournamentRequestAdmitsType0:
    return cast(CreateTournamentRequestAdmitsType0, value)
