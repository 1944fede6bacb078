"""Games, as callers see them."""

from datetime import datetime

from msgspec import Struct

from dicehall.common.json_text import Metadata
from dicehall_engine.events import Event
from dicehall_engine.room import (
    Difficulty,
    Fairness,
    Mode,
    Result,
    SeatKind,
    TournamentRound,
    VariantRef,
)
from dicehall_engine.variants.definition import Rules


class GameSeat(Struct):
    """Who sat here as the round ended. An erased player has a null id and the default name.

    The ratings are null unless the game was rated.
    """

    kind: SeatKind
    player_id: str | None
    name: str | None
    difficulty: Difficulty | None
    bot: bool
    rating_before: int | None
    rating_after: int | None


class Game(Struct):
    """A finished round, kept beyond its room. Anyone who knows its id can read it."""

    id: str
    room_id: str
    round: int
    variant: VariantRef
    mode: Mode
    rated: bool
    test_dice: bool
    finished_at: datetime
    result: Result
    metadata: Metadata | None
    tournament: TournamentRound | None
    seats: list[GameSeat]


class GameRecord(Game):
    """A game from `started` to `finished`, with all that is needed to check its dice.

    `rules` are those by which it was scored. They are null in Poker Dice.
    """

    events: list[Event]
    fairness: Fairness
    rules: Rules | None


class Opponent(Struct):
    """The caller's games with one player. The counts compare the caller's place with theirs.

    An abandoned round is among the `games`, but is no draw.
    """

    player_id: str
    name: str | None
    games: int
    wins: int
    draws: int
    losses: int
    last_played_at: datetime
