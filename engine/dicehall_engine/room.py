"""The state of a room. It follows from the room's events alone, and holds no secret."""

from datetime import datetime
from functools import cached_property
from typing import Literal, get_args

from msgspec import UNSET, Struct, UnsetType

from .dice import Dice
from .variants import BUILT_IN, Variant, custom_variant
from .variants.base import Options
from .variants.definition import Rules
from .variants.sheet import Sheet

Status = Literal["lobby", "playing", "finished", "closed"]
Mode = Literal["online", "computer", "local", "solo"]
Pace = Literal["live", "correspondence"]
SeatKind = Literal["player", "open", "computer"]
Difficulty = Literal["easy", "medium", "hard", "expert"]
Reason = Literal["completed", "resigned", "timeout", "abandoned"]
UnratedReason = Literal["same_address", "met_often", "own_terms", "computers", "rematch"]

DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
MAX_SEATS = 8


class VariantRef(Struct, frozen=True, dict=True):
    """The rules of a room, fixed when it is made."""

    id: str
    version: int
    options: Options

    @classmethod
    def of(cls, variant: Variant, options: Options | None = None) -> "VariantRef":
        return cls(variant.id, variant.version, variant.complete_options(options or {}))

    def resolve(self, custom: Rules | UnsetType) -> Variant:
        """`custom` are the rules that were kept with it, if it is not built in."""
        return custom_variant(self.id, self.version, custom) if custom else self._built_in

    @cached_property
    def _built_in(self) -> Variant:
        return BUILT_IN[self.id][self.version].under(self.options)


class TournamentRound(Struct, frozen=True):
    """The tournament that a room or a game is part of, and which of its rounds."""

    id: str
    round: int


class Person(Struct, frozen=True):
    """What a player brings to any seat."""

    name: str | None = None
    bot: bool = False


class Occupant(Struct, frozen=True):
    """Who is in a seat. The last three fields are left out where they do not apply."""

    kind: SeatKind
    player_id: str | None = None
    name: str | None = None
    difficulty: Difficulty | None = None
    bot: bool | UnsetType = UNSET
    reserved_for: str | UnsetType = UNSET
    reserved_name: str | UnsetType = UNSET


class Seat(Occupant, frozen=True):
    wins: int = 0
    resigned: bool = False
    wants_rematch: bool | None = None
    left: bool = False
    """Its player walked out of the running round; the seat opens when that ends."""
    timeouts_in_a_row: int = 0
    next_seed: str = ""

    @property
    def person(self) -> str | None:
        return None if self.left else self.player_id


class Turn(Struct, frozen=True):
    seat: int
    number: int
    roll_limit: int
    deadline: datetime | None
    last_move_at: datetime
    dice: Dice | None = None
    held: tuple[int, ...] = ()
    rolls_used: int = 0
    timed_out: bool = False

    @property
    def rolls_left(self) -> int:
        return self.roll_limit - self.rolls_used


class Hand(Struct, frozen=True):
    """A finished Poker Dice hand. The higher `strength` wins."""

    dice: Dice
    hand: str
    rolls: int
    strength: int


class Result(Struct, frozen=True):
    """How a round ended. `winner` is null in a draw, solo and when abandoned."""

    winner: int | None
    places: tuple[int, ...]
    totals: tuple[int, ...] | None
    reason: Reason

    @property
    def is_draw(self) -> bool:
        return self.reason != "abandoned" and self.places.count(1) > 1


class Fairness(Struct, frozen=True):
    """What is needed to check a round's dice. `secret` is null until the round ends.

    In scheme 2 it is a tournament's, and only the round's game shows it, once that has ended.
    """

    scheme: int
    commitment: str
    seeds: tuple[str, ...]
    secret: str | None = None
    next_commitment: str | None = None

    @property
    def open_commitment(self) -> str:
        """The commitment to the one secret that is still hidden."""
        return self.next_commitment or self.commitment


class Room(Struct, frozen=True, kw_only=True):
    id: str
    version: int
    updated_at: datetime
    mode: Mode
    variant: VariantRef
    host_player_id: str
    seats: tuple[Seat, ...]
    fairness: Fairness
    auto_start: bool
    hints: bool
    turn_seconds: int | None
    computer_delay_ms: int
    status: Status = "lobby"
    round: int = 1
    draws: int = 0
    turn: Turn | None = None
    sheets: tuple[Sheet, ...] | None = None
    hands: tuple[Hand | None, ...] | None = None
    result: Result | None = None
    started_version: int = 0
    """The version of the latest `started` event."""
    ever_joined: bool = False
    removals: int = 0
    pace: Pace = "live"
    matched: bool = False
    """Its players are strangers whose seeks were put together."""
    tournament: TournamentRound | None = None
    closes_at: datetime | UnsetType = UNSET
    """When its tournament ends, after which no move can be made."""
    join_by: datetime | UnsetType = UNSET
    """Until when its reserved seats are held at least, if the service made it."""
    finished_at: datetime | UnsetType = UNSET
    """When the round of `result` ended."""
    made_unrated: UnratedReason | None = None
    """Why its match was not to be rated, if it was not."""
    untouched: bool = False
    """No person has made a move of their own in the running round."""
    test_throws: tuple[Dice, ...] | UnsetType = UNSET
    """In a room made with dice for tests, the throws that are still to come."""
    custom_rules: Rules | UnsetType = UNSET
    """Unless its variant is built in. With them, the room needs nothing else to go on."""

    @property
    def rules(self) -> Variant:
        return self.variant.resolve(self.custom_rules)

    @property
    def people(self) -> set[str]:
        """The players who have a seat."""
        return {seat.person for seat in self.seats if seat.person}

    @property
    def is_arranged(self) -> bool:
        """The service made it. So nobody has a host's powers, and no stranger can take a seat."""
        return self.matched or self.tournament is not None

    @property
    def members(self) -> set[str]:
        return self.people if self.is_arranged else self.people | {self.host_player_id}

    @property
    def invitees(self) -> set[str]:
        """The players for whom a seat is, or in a closed room was, reserved."""
        return {seat.reserved_for for seat in self.seats if seat.reserved_for is not UNSET}

    @property
    def test_dice(self) -> bool:
        return self.test_throws is not UNSET

    @property
    def rated(self) -> bool:
        return self.matched and self.unrated_reason is None

    @property
    def unrated_reason(self) -> UnratedReason | None:
        """Of a matched room. No other is ever rated."""
        if not self.matched:
            return None
        if any(seat.kind == "computer" for seat in self.seats):
            return "computers"
        return "rematch" if self.round > 1 else self.made_unrated

    @property
    def open_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.kind == "open"]

    @property
    def contenders(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat.resigned]

    @property
    def hand_to_beat(self) -> Hand | None:
        hands = self.hands
        finished = [hand for seat in self.contenders if hands and (hand := hands[seat])]
        return max(finished, key=lambda hand: hand.strength, default=None)

    def open_seats_for(self, player: str | None) -> list[int]:
        """Those reserved for the player or, with None, for nobody."""
        return [n for n in self.open_seats if (self.seats[n].reserved_for or None) == player]

    def seats_of(self, player: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.person == player]
