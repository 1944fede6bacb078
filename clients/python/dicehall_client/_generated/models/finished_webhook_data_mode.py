from typing import Literal, cast

FinishedWebhookDataMode = Literal["computer", "local", "online", "solo"]


def check_finished_webhook_data_mode(value: str) -> FinishedWebhookDataMode:
    return cast(FinishedWebhookDataMode, value)
