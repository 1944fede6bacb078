from typing import Literal, cast

ByWebhookDataPace = Literal["correspondence", "live"]


def check_by_webhook_data_pace(value: str) -> ByWebhookDataPace:
    return cast(ByWebhookDataPace, value)
