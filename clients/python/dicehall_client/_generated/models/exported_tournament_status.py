from typing import Literal, cast

ExportedTournamentStatus = Literal["cancelled", "finished", "open", "playing"]


def check_exported_tournament_status(value: str) -> ExportedTournamentStatus:
    return cast(ExportedTournamentStatus, value)
