from typing import Literal, cast

DescribeVariantFirstSeat = Literal["fixed", "rotate"]


def check_describe_variant_first_seat(value: str) -> DescribeVariantFirstSeat:
    return cast(DescribeVariantFirstSeat, value)
