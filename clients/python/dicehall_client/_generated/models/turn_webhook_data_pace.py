from typing import Literal, cast

TurnWebhookDataPace = Literal["correspondence", "live"]


def check_turn_webhook_data_pace(value: str) -> TurnWebhookDataPace:
    return cast(TurnWebhookDataPace, value)
