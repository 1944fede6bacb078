"""The bodies of webhooks. They wait in Redis in the same form."""

import hashlib
from datetime import datetime
from typing import Annotated, ClassVar, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from dicehall.core.notices.shapes import Notice
from dicehall_engine.events import Resigned, Scored, Stood
from dicehall_engine.room import Hand, Mode, Pace, Result
from dicehall_engine.variants.sheet import Sheet


class WebhookPlayer(Struct, frozen=True):
    """Who has a seat, or is invited to it. `external_id` is there for the app's own players."""

    player_id: str | None
    name: str | None
    external_id: str | UnsetType | None = UNSET


# What earlier formats did not store has a default.
class _Data(Struct, frozen=True, kw_only=True):
    player_id: str
    # External ids are filled in as it is sent, so that Redis never holds them here.
    external_id: str | None = None
    round: int
    version: int
    variant: str = ""
    mode: Mode = "online"
    pace: Pace = "live"
    players: tuple[WebhookPlayer, ...] = ()


class WebhookData(_Data, frozen=True, kw_only=True):
    """The player that a webhook is about, and their room. `players` has one for each seat."""

    room_id: str


class TournamentWebhookData(_Data, frozen=True, kw_only=True):
    """The organiser, and how their tournament stands. `players` is empty."""

    tournament_id: str
    status: Literal["open", "playing", "finished", "cancelled"]


class ByWebhookData(WebhookData, frozen=True, kw_only=True):
    """`by` is the id of who invited or declined. It is null for a match, or if they are erased."""

    by: str | None = None


class DeadlineWebhookData(WebhookData, frozen=True, kw_only=True):
    """`deadline` is when the turn's clock runs out."""

    deadline: datetime | None


class TurnWebhookData(DeadlineWebhookData, frozen=True, kw_only=True):
    """`connected` is whether the player is in the room now. `last_move` ended the turn before."""

    connected: bool = False
    last_move: Scored | Stood | Resigned | None = None


class FinishedWebhookData(WebhookData, frozen=True, kw_only=True):
    """The round's result, the seats that the player had, and its game if there is a database."""

    result: Result
    seats: tuple[int, ...]
    game_id: str | None = None
    sheets: tuple[Sheet, ...] | None = None
    hands: tuple[Hand | None, ...] | None = None


class NoticeWebhookData(Struct, frozen=True, kw_only=True):
    """The player, and their notice as it was made."""

    player_id: str
    external_id: str | None = None
    notice: Notice


class _AnyWebhook(Struct, frozen=True, tag_field="type"):
    is_sent_once: ClassVar[bool] = False
    """Its occasion can come up again after it has been delivered."""

    timestamp: Annotated[datetime, Meta(tz=True)]

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)

    def _id(self, player: str, subject: str, occasion: object) -> str:
        text = f"{self.type} {player} {subject} {occasion}"
        return f"msg_{hashlib.sha256(text.encode()).hexdigest()[:32]}"


class TournamentWebhook(_AnyWebhook, frozen=True, tag="tournament"):
    """A round of the player's tournament has been paired, or the tournament has ended."""

    is_sent_once: ClassVar[bool] = True
    data: TournamentWebhookData

    @property
    def id(self) -> str:
        data = self.data
        return self._id(data.player_id, data.tournament_id, (data.round, data.status))


class NoticeWebhook(_AnyWebhook, frozen=True, tag="notice"):
    """The player has a new notice."""

    is_sent_once: ClassVar[bool] = True
    data: NoticeWebhookData

    @property
    def id(self) -> str:
        return self._id(self.data.player_id, self.data.notice.id, None)


class _Webhook(_AnyWebhook, frozen=True):
    data: WebhookData

    @property
    def occasion(self) -> object:
        return self.data.version, self.timestamp.timestamp()

    @property
    def id(self) -> str:
        return self._id(self.data.player_id, self.data.room_id, self.occasion)


class InvitedWebhook(_Webhook, frozen=True, tag="invited"):
    """A seat is reserved for the player, by a host or by a match."""

    data: ByWebhookData


class TurnWebhook(_Webhook, frozen=True, tag="turn"):
    """The player's turn has begun."""

    data: TurnWebhookData


class FinishedWebhook(_Webhook, frozen=True, tag="finished"):
    """A round that the player sat in or hosted has ended."""

    data: FinishedWebhookData


class RematchWebhook(_Webhook, frozen=True, tag="rematch"):
    """Someone else has asked for a rematch. It is sent once a round."""

    is_sent_once: ClassVar[bool] = True

    @property
    def occasion(self) -> object:
        return self.data.round


class DeclinedWebhook(_Webhook, frozen=True, tag="declined"):
    """An invitation to the player's room was declined."""

    data: ByWebhookData


class ClosedWebhook(_Webhook, frozen=True, tag="closed"):
    """A room that the player hosted, sat in or was invited to ended before its first round."""


class DeadlineNearWebhook(_Webhook, frozen=True, tag="deadline_near"):
    """A fifth of the player's time is left, on a clock of an hour or more."""

    is_sent_once: ClassVar[bool] = True
    data: DeadlineWebhookData

    @property
    def occasion(self) -> object:
        return self.data.deadline


class TimedOutWebhook(_Webhook, frozen=True, tag="timed_out"):
    """The player's time ran out."""


PlayNews = (
    InvitedWebhook
    | TurnWebhook
    | FinishedWebhook
    | RematchWebhook
    | DeclinedWebhook
    | ClosedWebhook
    | DeadlineNearWebhook
    | TimedOutWebhook
    | TournamentWebhook
)
News = PlayNews | NoticeWebhook
