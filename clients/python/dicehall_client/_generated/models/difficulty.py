from typing import Literal, cast

Difficulty = Literal["easy", "expert", "hard", "medium"]


def check_difficulty(value: str) -> Difficulty:
    return cast(Difficulty, value)
