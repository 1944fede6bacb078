from typing import Literal

TurnActionsItem = Literal["hold", "roll", "score", "stand"]

TURN_ACTIONS_ITEM_VALUES: set[TurnActionsItem] = {
    "hold",
    "roll",
    "score",
    "stand",
}


def check_turn_actions_item(value: str) -> TurnActionsItem:
    if value in TURN_ACTIONS_ITEM_VALUES:
        return value
    raise TypeError(
        f"Unexpected value {value!r}. Expected one of {TURN_ACTIONS_ITEM_VALUES!r}"
    )
