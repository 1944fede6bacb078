from typing import Literal, cast

ExportedTournamentFormat = Literal["round_robin", "same_dice", "swiss"]


def check_exported_tournament_format(value: str) -> ExportedTournamentFormat:
    return cast(ExportedTournamentFormat, value)
