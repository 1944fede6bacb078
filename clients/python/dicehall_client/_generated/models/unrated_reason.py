from typing import Literal, cast

UnratedReason = Literal[
    "computers", "met_often", "own_terms", "rematch", "same_address"
]


def check_unrated_reason(value: str) -> UnratedReason:
    return cast(UnratedReason, value)
