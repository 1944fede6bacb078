from typing import Literal, cast

ExportedBanLevel = Literal["app", "moderator"]


def check_exported_ban_level(value: str) -> ExportedBanLevel:
    return cast(ExportedBanLevel, value)
