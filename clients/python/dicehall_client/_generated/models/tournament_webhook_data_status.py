from typing import Literal, cast

TournamentWebhookDataStatus = Literal["cancelled", "finished", "open", "playing"]


def check_tournament_webhook_data_status(value: str) -> TournamentWebhookDataStatus:
    return cast(TournamentWebhookDataStatus, value)
