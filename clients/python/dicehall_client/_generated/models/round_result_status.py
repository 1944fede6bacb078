from typing import Literal, cast

RoundResultStatus = Literal["bye", "finished", "forfeit", "playing", "waiting"]


def check_round_result_status(value: str) -> RoundResultStatus:
    return cast(RoundResultStatus, value)
