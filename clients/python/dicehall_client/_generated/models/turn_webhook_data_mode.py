from typing import Literal, cast

TurnWebhookDataMode = Literal["computer", "local", "online", "solo"]


def check_turn_webhook_data_mode(value: str) -> TurnWebhookDataMode:
    return cast(TurnWebhookDataMode, value)
