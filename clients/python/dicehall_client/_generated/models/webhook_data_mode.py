from typing import Literal, cast

WebhookDataMode = Literal["computer", "local", "online", "solo"]


def check_webhook_data_mode(value: str) -> WebhookDataMode:
    return cast(WebhookDataMode, value)
