from typing import Literal, cast

TurnActionsItem = Literal["hold", "roll", "score", "stand"]


def check_turn_actions_item(value: str) -> TurnActionsItem:
    return cast(TurnActionsItem, value)
