"""Tournaments, as callers see them."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from dicehall.core.notices.shapes import CancellationReason
from dicehall_engine.room import Pace, VariantRef
from dicehall_engine.variants.base import Options

TournamentFormat = Literal["swiss", "round_robin", "same_dice"]
TournamentStatus = Literal["open", "playing", "finished", "cancelled"]
Entry = Literal["invite", "app", "anyone"]
Admits = Literal["people", "bots", "anyone"]
PairingStatus = Literal["waiting", "playing", "finished", "forfeit", "bye"]


class Tournament(Struct, kw_only=True):
    """Anyone who knows its id can watch. `round` is 0 until the first has been paired.

    `rounds` may be null until the start. Only one on the same dice has a `commitment`, and once it
    has ended, a `secret`. `next_round_at` is null except in the pause between two rounds.
    """

    id: str
    version: int = 1
    name: str
    description: str | None = None
    organiser_id: str | None
    status: TournamentStatus = "open"
    cancellation_reason: CancellationReason | None = None
    variant: VariantRef
    options: Options
    format: TournamentFormat
    rounds: int | None
    round: int = 0
    players: int = 0
    entry: Entry
    admits: Admits
    late_entry: bool = False
    max_players: int | None
    pace: Pace
    turn_seconds: int | None
    join_seconds: int
    pause_seconds: int
    starts_at: datetime | None
    next_round_at: datetime | None = None
    ends_at: datetime | None
    commitment: str | None
    secret: str | None = None

    @property
    def has_ended(self) -> bool:
        return self.status in ("finished", "cancelled")

    @property
    def is_same_dice(self) -> bool:
        return self.format == "same_dice"


class StandingGame(Struct):
    """One of an entrant's games. `total` needs a sheet, and `skill` a game that was completed."""

    round: int
    game_id: str
    total: int | None
    skill: float | None


class TournamentStanding(Struct):
    """`games`, `game_ids` and `skill` are null until the end. An erased player has no id or name.

    `external_id` is null unless the caller sends the key of the player's app.
    """

    rank: int
    player_id: str | None
    name: str | None
    bot: bool
    points: float
    tie_breaks: tuple[float, ...]
    played: int
    withdrawn: bool
    disqualified: bool = False
    external_id: str | None = None
    games: list[StandingGame] | None = None
    game_ids: list[str] | None = None
    skill: float | None = None


class Pairing(Struct):
    """`players` has the leader first, and null for one who is erased. `points` are in that order.

    On the same dice, `room_id` and `game_id` are null until the tournament has ended.
    """

    round: int
    players: list[str | None]
    room_id: str | None
    game_id: str | None
    points: list[float] | None
    status: PairingStatus


class ExportedEntry(Struct):
    """A player's row in a tournament, with their pairings. `attempts` are on the same dice.

    `first_round` is the one that followed their latest entry.
    """

    tournament_id: str
    withdrawn: bool
    removed: bool
    disqualified: bool
    first_round: int
    attempts: int
    pairings: list[Pairing]
