"""The document's `webhooks`: the requests that the service sends to an app."""

import inspect
from datetime import timedelta
from typing import Any, get_args

from dicehall.core.rooms.outbox import RoomChange
from dicehall.http import sample
from dicehall.http.schemas import Schemas, plain

from . import shapes
from .news import about, news_of
from .sender import ANSWER_SECONDS
from .shapes import News, WebhookData

SHAPES = get_args(News)

_HEADERS = {
    "webhook-id": "The same each time that this webhook is sent.",
    "webhook-timestamp": "When this try was sent, in seconds since 1970.",
    "webhook-signature": "As Standard Webhooks lays down: one for each secret, between spaces.",
}
_ANSWERS = {
    "2XX": f"Delivered, if it comes within {ANSWER_SECONDS} seconds.",
    "410": "This webhook is not sent again.",
    "429": "It is tried again. With `Retry-After`, nothing goes to the app until then.",
    "503": "The same as 429.",
    "default": "It is tried again, for three days.",
}


def webhooks(schemas: Schemas) -> dict[str, Any]:
    return {each.type: {"post": _describe(each, schemas)} for each in _examples()}


def _describe(example: News, schemas: Schemas) -> dict[str, Any]:
    shape = type(example)
    content = {"schema": schemas.of(shape), "example": plain(example)}
    header = {"in": "header", "required": True, "schema": {"type": "string"}}
    return {
        "operationId": f"{example.type}_webhook",
        "summary": inspect.getdoc(shape),
        "security": [],  # It carries no token: its headers have a signature.
        "parameters": [
            {"name": name, "description": text} | header for name, text in _HEADERS.items()
        ],
        "requestBody": {"required": True, "content": {"application/json": content}},
        "responses": {status: {"description": text} for status, text in _ANSWERS.items()},
    }


def _examples() -> list[News]:
    played = sample.finished_round()
    started, finished = sample.room_at(3), played.after
    news = [
        *news_of(RoomChange(played.before, started, (), {})),
        *news_of(RoomChange(started, finished, played.events[-1:], {})),
    ]
    turn, result = (each for each in news if each.data.player_id == sample.HOST)
    at, host, guest = started.updated_at, about(started, sample.HOST), about(started, sample.GUEST)
    paired = shapes.TournamentWebhookData(
        player_id=sample.HOST,
        tournament_id=sample.TOURNAMENT_ID,
        status="playing",
        round=1,
        version=7,
        variant="yatzy",
    )
    return [
        shapes.InvitedWebhook(at, shapes.ByWebhookData(**guest, by=sample.HOST)),
        turn,
        result,
        shapes.RematchWebhook(at, WebhookData(**guest)),
        shapes.DeclinedWebhook(at, shapes.ByWebhookData(**host, by=sample.GUEST)),
        shapes.ClosedWebhook(at, WebhookData(**guest)),
        shapes.DeadlineNearWebhook(
            at, shapes.DeadlineWebhookData(**host, deadline=at + timedelta(hours=1))
        ),
        shapes.TimedOutWebhook(at, WebhookData(**host)),
        shapes.TournamentWebhook(at, paired),
        shapes.NoticeWebhook(
            at, shapes.NoticeWebhookData(player_id=sample.HOST, notice=sample.notice())
        ),
    ]
