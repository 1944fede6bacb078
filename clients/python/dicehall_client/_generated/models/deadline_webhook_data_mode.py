from typing import Literal, cast

DeadlineWebhookDataMode = Literal["computer", "local", "online", "solo"]


def check_deadline_webhook_data_mode(value: str) -> DeadlineWebhookDataMode:
    return cast(DeadlineWebhookDataMode, value)
