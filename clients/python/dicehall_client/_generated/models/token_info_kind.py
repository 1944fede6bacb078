from typing import Literal, cast

TokenInfoKind = Literal["app", "device"]


def check_token_info_kind(value: str) -> TokenInfoKind:
    return cast(TokenInfoKind, value)
