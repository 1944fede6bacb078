from typing import Literal, cast

FinishedWebhookDataPace = Literal["correspondence", "live"]


def check_finished_webhook_data_pace(value: str) -> FinishedWebhookDataPace:
    return cast(FinishedWebhookDataPace, value)
