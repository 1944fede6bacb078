"""Answers other than the room itself."""

from datetime import datetime
from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from dicehall.rooms.view import RoomView
from dicehall_engine.dice import Dice
from dicehall_engine.events import Event
from dicehall_engine.room import Difficulty, Fairness, Occupant, Result, VariantRef
from dicehall_engine.strategy.odds import Odds
from dicehall_engine.variants.base import OptionValue
from dicehall_engine.variants.sheet import UpperBonus


class Credentials(Struct):
    """A player. The `id` is public. The `token` is shown only now, so keep it."""

    id: str
    token: str


class Identity(Struct):
    """The player whose token was sent."""

    id: str


class Access(Struct):
    """What only a room's members may know: the invite, and their own stream address."""

    seats: list[int]
    invite: str
    link: str
    events_url: str


class Admission(Struct):
    """A room and the caller's access to it."""

    room: RoomView
    access: Access


class Presence(Struct):
    """The seats whose person is connected."""

    connected: list[int]


class SnapshotMessage(Struct, tag_field="type", tag="snapshot"):
    """The room as it is. `gap` is there when events since the cursor could not be given."""

    version: int
    room: RoomView
    gap: bool | UnsetType = UNSET


class PresenceMessage(Struct, tag_field="type", tag="presence"):
    """The seats whose person is connected. It has no id and leaves the version as it is."""

    connected: list[int]


Message = SnapshotMessage | PresenceMessage | Event


class RoundSummary(Struct):
    """How a round ended."""

    round: int
    result: Result


class RoundRecord(Struct):
    """A finished round, from `started` to `finished`, with all that is needed to check its dice."""

    room_id: str
    round: int
    variant: VariantRef
    seats: list[Occupant]
    events: list[Event]
    result: Result
    fairness: Fairness
    finished_at: datetime


class OptionInfo(Struct):
    id: str
    description: str
    values: tuple[OptionValue, ...]
    default: OptionValue


class BoxInfo(Struct):
    id: str
    label: str
    description: str
    section: Literal["upper", "lower"]


class HandInfo(Struct):
    """A kind of hand. Rank 1 is the best, under the default options."""

    id: str
    label: str
    rank: int
    example: Dice


class VariantInfo(Struct):
    """All that a frontend needs to draw a game. A variant has either `boxes` or `hands`."""

    id: str
    version: int
    versions: list[int]
    name: str
    face_labels: tuple[str, ...]
    options: list[OptionInfo]
    difficulties: tuple[Difficulty, ...]
    boxes: list[BoxInfo] | None
    upper_bonus: UpperBonus | None
    hands: list[HandInfo] | None


class VariantList(Struct):
    items: list[VariantInfo]
    next: str | None


class RoomList(Struct):
    items: list[RoomView]
    next: str | None


class EventList(Struct):
    items: list[Event]
    next: str | None


class RoundList(Struct):
    items: list[RoundSummary]
    next: str | None


class OddsList(Struct):
    items: list[Odds]
    next: str | None


class Health(Struct):
    status: Literal["ok"]
