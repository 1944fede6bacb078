from typing import Literal, cast

IdentityBannedByType0 = Literal["app", "moderator"]


def check_identity_banned_by_type_0(value: str) -> IdentityBannedByType0:
    return cast(IdentityBannedByType0, value)
