from typing import Literal, cast

TournamentWebhookDataMode = Literal["computer", "local", "online", "solo"]


def check_tournament_webhook_data_mode(value: str) -> TournamentWebhookDataMode:
    return cast(TournamentWebhookDataMode, value)
