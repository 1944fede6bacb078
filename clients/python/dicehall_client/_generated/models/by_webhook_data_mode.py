from typing import Literal, cast

ByWebhookDataMode = Literal["computer", "local", "online", "solo"]


def check_by_webhook_data_mode(value: str) -> ByWebhookDataMode:
    return cast(ByWebhookDataMode, value)
