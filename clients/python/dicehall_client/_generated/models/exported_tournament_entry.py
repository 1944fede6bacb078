from typing import Literal, cast

ExportedTournamentEntry = Literal["anyone", "app", "invite"]


def check_exported_tournament_entry(value: str) -> ExportedTournamentEntry:
    return cast(ExportedTournamentEntry, value)
