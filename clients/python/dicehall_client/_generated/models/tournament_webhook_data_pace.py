from typing import Literal, cast

TournamentWebhookDataPace = Literal["correspondence", "live"]


def check_tournament_webhook_data_pace(value: str) -> TournamentWebhookDataPace:
    return cast(TournamentWebhookDataPace, value)
