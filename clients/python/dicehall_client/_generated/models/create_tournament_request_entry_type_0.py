from typing import Literal, cast

CreateTournamentRequestEntryType0 = Literal["anyone", "app", "invite"]


def check_create_tournament_request_entry_type_0(
    value: str,
) -> CreateTournamentRequestEntryType0:
    return cast(CreateTournamentRequestEntryType0, value)
