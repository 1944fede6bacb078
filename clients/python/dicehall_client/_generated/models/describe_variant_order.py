from typing import Literal

DescribeVariantOrder = Literal["forced", "free"]

DESCRIBE_VARIANT_ORDER_VALUES: set[DescribeVariantOrder] = {
    "forced",
    "free",
}


def check_describe_variant_order(value: str) -> DescribeVariantOrder:
    if value in DESCRIBE_VARIANT_ORDER_VALUES:
        return value
    raise TypeError(
        f"Unexpected value {value!r}. Expected one of {DESCRIBE_VARIANT_ORDER_VALUES!r}"
    )
