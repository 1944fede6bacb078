from typing import Literal, cast

ExportedPlayerUnrankedByType0 = Literal["app", "moderator"]


def check_exported_player_unranked_by_type_0(
    value: str,
) -> ExportedPlayerUnrankedByType0:
    return cast(ExportedPlayerUnrankedByType0, value)
