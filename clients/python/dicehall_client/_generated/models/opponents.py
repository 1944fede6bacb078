from typing import Literal, cast

Opponents = Literal["anyone", "bots", "people"]


def check_opponents(value: str) -> Opponents:
    return cast(Opponents, value)
