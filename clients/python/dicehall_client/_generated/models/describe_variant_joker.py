from typing import Literal

DescribeVariantJoker = Literal["forced", "free", "none"]

DESCRIBE_VARIANT_JOKER_VALUES: set[DescribeVariantJoker] = {
    "forced",
    "free",
    "none",
}


def check_describe_variant_joker(value: str) -> DescribeVariantJoker:
    if value in DESCRIBE_VARIANT_JOKER_VALUES:
        return value
    raise TypeError(
        f"Unexpected value {value!r}. Expected one of {DESCRIBE_VARIANT_JOKER_VALUES!r}"
    )
