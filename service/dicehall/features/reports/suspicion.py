"""When the service reports a player itself.

`advice`: over their latest 5 completed rated games on a sheet whose advice is exact, a person's
decisions lost next to nothing. `farming`: 8 of their latest 10 rated games were handed to them.
"""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from dicehall.common import clock
from dicehall.features.history.games import GameRecord
from dicehall.features.history.rounds import room_before
from dicehall_engine.events import Resigned, Scored, Stood
from dicehall_engine.steps import Steps
from dicehall_engine.strategy.review import review_in_steps
from dicehall_engine.strategy.solutions import Solution

JUDGED_GAMES = 5
LEAST_HUMAN_LOSS = 0.01
"""In points a game. docs/clubs/moderating.md shows what it, and a larger figure, would catch."""
LOOKED_AT_GAMES, TOO_MANY_HANDED = 10, 8
_EARLY_TURNS = 2


class Evidence(NamedTuple):
    player_id: str
    game_id: str
    finished_ms: int
    loss: float | None
    """None unless the game counts towards `advice`."""
    was_handed: bool


def evidence_in(game: GameRecord, solution: Solution | None) -> Steps[list[Evidence]]:
    """Of a rated game, in which each player has one seat. With no solution, no loss is judged."""
    turns_played, left_early = Counter[int](), dict[int, bool]()
    for event in game.events:
        if isinstance(event, Scored | Stood):
            turns_played[event.seat] += 1
        elif isinstance(event, Resigned):
            left_early[event.seat] = turns_played[event.seat] < _EARLY_TURNS
    losses = {}
    judged = [n for n, seat in enumerate(game.seats) if not seat.bot and n not in left_early]
    if solution and judged and game.result.totals and game.result.reason == "completed":
        review = yield from review_in_steps(room_before(game), game.events, solution)
        losses = {seat: -review.seats[seat].skill for seat in judged}
    return [
        Evidence(
            seat.player_id,
            game.id,
            clock.to_ms(game.finished_at),
            losses.get(number),
            all(left_early.get(other) for other in range(len(game.seats)) if other != number),
        )
        for number, seat in enumerate(game.seats)
        if seat.player_id
    ]


def still_of_use(latest_first: Sequence[Evidence]) -> set[Evidence]:
    return {*latest_first[:LOOKED_AT_GAMES], *_judged(latest_first)}


def signs_of_advice(latest_first: Sequence[Evidence]) -> str | None:
    judged = _judged(latest_first)
    losses = [each.loss or 0 for each in judged]
    if len(judged) < JUDGED_GAMES or fmean(losses) >= LEAST_HUMAN_LOSS:
        return None
    games = ", ".join(each.game_id for each in judged)
    return f"Their decisions lost {fmean(losses):.3f} points a game in {games}."


def signs_of_farming(latest_first: Sequence[Evidence]) -> str | None:
    latest = latest_first[:LOOKED_AT_GAMES]
    handed = [each.game_id for each in latest if each.was_handed]
    if len(handed) < TOO_MANY_HANDED:
        return None
    count = f"{len(handed)} of their latest {len(latest)} rated games"
    return f"The others gave up at once in {count}: {', '.join(handed)}."


def _judged(latest_first: Sequence[Evidence]) -> list[Evidence]:
    return [each for each in latest_first if each.loss is not None][:JUDGED_GAMES]
