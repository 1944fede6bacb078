from typing import Literal, cast

TournamentEntry = Literal["anyone", "app", "invite"]


def check_tournament_entry(value: str) -> TournamentEntry:
    return cast(TournamentEntry, value)
