from typing import Literal

DescribeVariantFirstSeat = Literal["fixed", "rotate"]

DESCRIBE_VARIANT_FIRST_SEAT_VALUES: set[DescribeVariantFirstSeat] = {
    "fixed",
    "rotate",
}


def check_describe_variant_first_seat(value: str) -> DescribeVariantFirstSeat:
    if value in DESCRIBE_VARIANT_FIRST_SEAT_VALUES:
        return value
    raise TypeError(
        f"Unexpected value {value!r}. Expected one of {DESCRIBE_VARIANT_FIRST_SEAT_VALUES!r}"
    )
