from typing import Literal, cast

ActionAction = Literal[
    "ban", "change", "change_report", "end_tokens", "erase", "export", "lift_ban"
]


def check_action_action(value: str) -> ActionAction:
    return cast(ActionAction, value)
