"""The bodies of webhooks. They wait in Redis in the same form."""

import hashlib
from datetime import datetime
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from dicehall_engine.room import Result


class WebhookData(Struct, frozen=True):
    """The player that a webhook is about, and their room."""

    player_id: str
    # Filled in as it is sent, so that Redis never holds it here.
    external_id: str | None
    room_id: str
    round: int
    version: int


class TurnWebhookData(WebhookData, frozen=True):
    """The player whose turn it is, their room, and when the turn's clock runs out."""

    deadline: datetime | None


class FinishedWebhookData(WebhookData, frozen=True):
    """The player whose round has ended, their room, its result, and the seats that they had."""

    result: Result
    seats: tuple[int, ...]


class _Webhook(Struct, frozen=True, tag_field="type"):
    is_once_a_round: ClassVar[bool] = False

    timestamp: Annotated[datetime, Meta(tz=True)]
    data: WebhookData

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def id(self) -> str:
        data = self.data
        occasion = (
            data.round if self.is_once_a_round else (data.version, self.timestamp.timestamp())
        )
        text = f"{self.type} {data.player_id} {data.room_id} {occasion}"
        return f"msg_{hashlib.sha256(text.encode()).hexdigest()[:32]}"


class InvitedWebhook(_Webhook, frozen=True, tag="invited"):
    """A seat is reserved for the player, by a host or by a match."""


class TurnWebhook(_Webhook, frozen=True, tag="turn"):
    """The player's turn has begun."""

    data: TurnWebhookData


class FinishedWebhook(_Webhook, frozen=True, tag="finished"):
    """The player's round has ended."""

    data: FinishedWebhookData


class RematchWebhook(_Webhook, frozen=True, tag="rematch"):
    """Someone else has asked for a rematch. It is sent once a round."""

    is_once_a_round: ClassVar[bool] = True


News = InvitedWebhook | TurnWebhook | FinishedWebhook | RematchWebhook
