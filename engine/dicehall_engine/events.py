"""Everything that can happen in a room. Events are public, and stored as they are shown."""

from datetime import datetime

from msgspec import UNSET, Struct, UnsetType

from .dice import Dice
from .room import (
    Difficulty,
    Mode,
    Occupant,
    Pace,
    Result,
    SeatKind,
    TournamentRound,
    UnratedReason,
    VariantRef,
)
from .variants.definition import Rules


class _Event(Struct, frozen=True, tag_field="type"):
    version: int
    round: int
    at: datetime


class Created(_Event, frozen=True, tag="created"):
    """The room was made, and the first round's secret committed to.

    `pace` is left out if it is live, `matched` if it is false, `unrated_reason` unless the seeks
    kept a match from being rated, `test_throws` unless the room has `test_dice`, and `tournament`
    unless it is in one. `closes_at` is there if that ends at a set time, `join_by` if the
    reserved seats must be taken in time, and `rules` if the variant is not built in.
    """

    room_id: str
    host_player_id: str
    mode: Mode
    variant: VariantRef
    seats: tuple[Occupant, ...]
    auto_start: bool
    hints: bool
    turn_seconds: int | None
    computer_delay_ms: int
    scheme: int
    commitment: str
    pace: Pace | UnsetType = UNSET
    matched: bool | UnsetType = UNSET
    test_throws: tuple[Dice, ...] | UnsetType = UNSET
    unrated_reason: UnratedReason | UnsetType = UNSET
    tournament: TournamentRound | UnsetType = UNSET
    closes_at: datetime | UnsetType = UNSET
    join_by: datetime | UnsetType = UNSET
    rules: Rules | UnsetType = UNSET


class Joined(_Event, frozen=True, tag="joined"):
    """A player took an open seat. `bot` is there if they are one."""

    seat: int
    player_id: str
    name: str
    seed: str | None
    bot: bool | UnsetType = UNSET


class Declined(_Event, frozen=True, tag="declined"):
    """A seat is no longer reserved. It was `withdrawn` if that was not its player's choice."""

    seat: int
    player_id: str
    withdrawn: bool


class Left(_Event, frozen=True, tag="left"):
    """A seat was given up, or `removed` by the host. `host_player_id` is the host from now on."""

    seat: int
    player_id: str | None
    removed: bool
    host_player_id: str


class SeatChanged(_Event, frozen=True, tag="seat_changed"):
    """A seat's name or difficulty changed, or it got a `seed` for the coming round.

    `host_player_id` is there when the seat's player has taken over from a host who had no seat,
    and `kind` when an open seat has gone to a computer.
    """

    seat: int
    name: str | None
    difficulty: Difficulty | None
    seed: str | None
    host_player_id: str | UnsetType = UNSET
    kind: SeatKind | UnsetType = UNSET


class SeatsDropped(_Event, frozen=True, tag="seats_dropped"):
    """These open seats were taken away, just before a start. Later seats get lower numbers."""

    seats: tuple[int, ...]


class Started(_Event, frozen=True, tag="started"):
    """A round began with `seat` on turn, and its seeds were frozen."""

    seat: int
    commitment: str
    seeds: tuple[str, ...]


class Held(_Event, frozen=True, tag="held"):
    """The held positions were set."""

    seat: int
    turn: int
    held: tuple[int, ...]


class Rolled(_Event, frozen=True, tag="rolled"):
    """The dice that were not held were thrown."""

    seat: int
    turn: int
    roll: int
    held: tuple[int, ...]
    dice: Dice


class Scored(_Event, frozen=True, tag="scored"):
    """A box was filled."""

    seat: int
    turn: int
    category: str
    points: int
    bonus: int


class Stood(_Event, frozen=True, tag="stood"):
    """A Poker Dice hand was finished."""

    seat: int
    turn: int
    dice: Dice
    hand: str
    rolls: int
    strength: int


class Resigned(_Event, frozen=True, tag="resigned"):
    """A seat gave up the round."""

    seat: int


class TimedOut(_Event, frozen=True, tag="timed_out"):
    """The turn clock ran out, or the seat `skipped_by` ended an absent person's turn.

    The events of the move made for the seat follow.
    """

    seat: int
    turn: int
    skipped_by: int | UnsetType = UNSET


class Finished(_Event, frozen=True, tag="finished"):
    """The round ended: its secret is revealed, and the next one committed to.

    On a tournament's same dice, `secret` is empty, since others have still to play.
    `abandoned_by` is there if a seat ended the round because the person on turn had gone.
    """

    result: Result
    secret: str
    next_commitment: str
    abandoned_by: int | UnsetType = UNSET


class RematchVoted(_Event, frozen=True, tag="rematch_voted"):
    """A player agreed to a new round or declined it, for all of their `seats`."""

    seat: int
    seats: tuple[int, ...]
    agree: bool
    seed: str | None


class RematchWithdrawn(_Event, frozen=True, tag="rematch_withdrawn"):
    """A player took their vote on a new round back, for all of their `seats`. It is no refusal."""

    seat: int
    seats: tuple[int, ...]


class Closed(_Event, frozen=True, tag="closed"):
    """The room was closed for good."""


Event = (
    Created
    | Joined
    | Declined
    | Left
    | SeatChanged
    | SeatsDropped
    | Started
    | Held
    | Rolled
    | Scored
    | Stood
    | Resigned
    | TimedOut
    | Finished
    | RematchVoted
    | RematchWithdrawn
    | Closed
)
