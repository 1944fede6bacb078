from typing import Literal, cast

JokerPlacement = Literal["forced", "free", "none"]


def check_joker_placement(value: str) -> JokerPlacement:
    return cast(JokerPlacement, value)
