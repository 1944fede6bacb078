from typing import Literal

TokenInfoKind = Literal["app", "device"]

TOKEN_INFO_KIND_VALUES: set[TokenInfoKind] = {
    "app",
    "device",
}


def check_token_info_kind(value: str) -> TokenInfoKind:
    if value in TOKEN_INFO_KIND_VALUES:
        return value
    raise TypeError(
        f"Unexpected value {value!r}. Expected one of {TOKEN_INFO_KIND_VALUES!r}"
    )
