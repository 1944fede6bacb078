from typing import Literal, cast

DescribeVariantOrder = Literal["forced", "free"]


def check_describe_variant_order(value: str) -> DescribeVariantOrder:
    return cast(DescribeVariantOrder, value)
