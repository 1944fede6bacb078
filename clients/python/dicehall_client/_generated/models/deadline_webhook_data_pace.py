from typing import Literal, cast

DeadlineWebhookDataPace = Literal["correspondence", "live"]


def check_deadline_webhook_data_pace(value: str) -> DeadlineWebhookDataPace:
    return cast(DeadlineWebhookDataPace, value)
