from typing import Literal, cast

DescribeVariantBonus = Literal["finnish", "swedish"]


def check_describe_variant_bonus(value: str) -> DescribeVariantBonus:
    return cast(DescribeVariantBonus, value)
