from typing import Literal, cast

DescribeVariantJoker = Literal["forced", "free", "none"]


def check_describe_variant_joker(value: str) -> DescribeVariantJoker:
    return cast(DescribeVariantJoker, value)
