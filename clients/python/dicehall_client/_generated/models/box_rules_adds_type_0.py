from typing import Literal, cast

BoxRulesAddsType0 = Literal["all", "matched", "nothing"]


def check_box_rules_adds_type_0(value: str) -> BoxRulesAddsType0:
    return cast(BoxRulesAddsType0, value)
