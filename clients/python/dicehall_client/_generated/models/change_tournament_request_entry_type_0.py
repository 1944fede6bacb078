from typing import Literal, cast

ChangeTournamentRequestEntryType0 = Literal["anyone", "app", "invite"]


def check_change_tournament_request_entry_type_0(
    value: str,
) -> ChangeTournamentRequestEntryType0:
    return cast(ChangeTournamentRequestEntryType0, value)
