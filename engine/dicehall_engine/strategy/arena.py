"""Levels against each other, in the engine alone."""

import hashlib
import math
import statistics
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from ..room import Difficulty, Result
from ..rules import decide
from ..rules.creation import PlayerSeat, create_room
from .levels import choose_move, command_for

_PLAYER = "arena"
_ANY_TIME = datetime.fromtimestamp(0, UTC)
_Z_95 = statistics.NormalDist().inv_cdf(0.975)

Match = tuple[Difficulty, Difficulty]
Pair = tuple[Result, Result]
"""Two games on the same dice, the second with the levels' seats swapped."""


class Estimate(NamedTuple):
    """A value and half the width of its 95% interval."""

    value: float
    margin: float


class Standings(NamedTuple):
    games: int
    draws: int
    win_rate: Estimate | None
    """The first level's share of the decided games."""
    means: tuple[Estimate, Estimate] | None


def play_pair(variant: str, match: Match, seed: int, number: int) -> Pair:
    secret = hashlib.sha256(f"{seed}:{number}".encode()).digest()
    return play_game(variant, match, secret), play_game(variant, match[::-1], secret)


def play_game(variant: str, levels: Sequence[Difficulty], secret: bytes) -> Result:
    seats = [PlayerSeat()] * len(levels)
    room = create_room(
        "arena",
        host=_PLAYER,
        variant=variant,
        seats=seats,
        auto_start=True,
        now=_ANY_TIME,
        secret=secret,
    ).room
    while room.turn:
        command = command_for(choose_move(room, levels[room.turn.seat]), _PLAYER)
        room = decide(room, command, now=_ANY_TIME, secret=secret, fresh_secret=secret[::-1]).room
    assert room.result
    return room.result


def standings(pairs: Sequence[Pair]) -> Standings:
    """Intervals are taken over pairs, since the two games of a pair are not independent."""
    wins = [(first.winner == 0) + (second.winner == 1) for first, second in pairs]
    decided = [sum(game.winner is not None for game in pair) for pair in pairs]
    totals = [(one.totals, other.totals) for one, other in pairs if one.totals and other.totals]
    means = None
    if totals:
        means = (
            _ratio([one[0] + other[1] for one, other in totals], [2] * len(totals)),
            _ratio([one[1] + other[0] for one, other in totals], [2] * len(totals)),
        )
    games = 2 * len(pairs)
    return Standings(
        games, games - sum(decided), _ratio(wins, decided) if any(decided) else None, means
    )


def _ratio(amounts: Sequence[int], counts: Sequence[int]) -> Estimate:
    ratio = sum(amounts) / sum(counts)
    residuals = [amount - ratio * count for amount, count in zip(amounts, counts, strict=True)]
    error = statistics.stdev(residuals) * math.sqrt(len(counts)) / sum(counts)
    return Estimate(ratio, _Z_95 * error)
