from typing import Literal, cast

RulesOrderType0 = Literal["forced", "free"]


def check_rules_order_type_0(value: str) -> RulesOrderType0:
    return cast(RulesOrderType0, value)
