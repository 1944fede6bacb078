from typing import Literal, cast

WebhookDataPace = Literal["correspondence", "live"]


def check_webhook_data_pace(value: str) -> WebhookDataPace:
    return cast(WebhookDataPace, value)
