"""A finished round against best play: what each decision cost, and how much was luck."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from .. import events
from ..dice import Dice
from ..events import Event
from ..history import apply
from ..room import Room
from ..steps import Steps
from .advice import Move, RollMove, ScoreMove, StandMove, advise
from .positions import position_in


class Decision(Struct, frozen=True):
    """The move behind the event with this `version`. `loss` is its value below the best move's."""

    version: int
    seat: int
    turn: int
    dice: Dice
    rolls_left: int
    played: Move
    best: Move
    loss: float


class SeatReview(Struct, frozen=True):
    """`expected` + `luck` + `skill` = `result`, in points, or in Poker Dice in shares of the win.

    `expected` is what best play is worth as the seat's first turn begins. `skill` is never above
    0: it is what decisions lost, resigning included. `luck` is all that the seat did not decide.
    """

    seat: int
    expected: float
    luck: float
    skill: float
    result: float


class Review(Struct, frozen=True):
    """Each decision of a round against the best one, and each seat's luck and skill."""

    room_id: str
    round: int
    seats: list[SeatReview]
    decisions: list[Decision]


class Step(NamedTuple):
    """The room after one event and, if a seat moved, what its best and its own move were worth."""

    room: Room
    seat: int | None = None
    best_value: float = 0
    played_value: float = 0
    decision: Decision | None = None


def review(before: Room, played: Sequence[Event]) -> Steps[Review]:
    room, steps = before, []
    for event in played:
        after = apply(room, event)
        if isinstance(event, events.Rolled | events.Scored | events.Stood):
            steps.append(judge(room, event, after))
        else:
            steps.append(Step(after))
        room = after
        yield
    decisions = [step.decision for step in steps if step.decision]
    seats = [_seat_review(seat, steps) for seat in range(len(room.seats))]
    return Review(room.id, room.round, seats, decisions)


def judge(room: Room, event: events.Rolled | events.Scored | events.Stood, after: Room) -> Step:
    position = position_in(room)
    moves = advise(position).moves
    played = next(move for move in moves if _is_played(move, event, position.dice or ()))
    if isinstance(played, RollMove) and isinstance(event, events.Rolled):
        played = replace(played, held=event.held)
    decision = None
    if position.dice and (position.rolls_left or isinstance(event, events.Scored)):
        loss = max(moves[0].value - played.value, 0)
        decision = Decision(
            event.version,
            event.seat,
            event.turn,
            position.dice,
            position.rolls_left,
            played,
            moves[0],
            loss,
        )
    return Step(after, event.seat, moves[0].value, played.value, decision)


def _is_played(move: Move, event: Event, dice: Dice) -> bool:
    match move, event:
        case RollMove(held=offered), events.Rolled(held=held):
            return sorted(dice[n] for n in offered) == sorted(dice[n] for n in held)
        case ScoreMove(category=offered_box), events.Scored(category=box):
            return offered_box == box
    return isinstance(move, StandMove) and isinstance(event, events.Stood)


def _seat_review(seat: int, steps: Sequence[Step]) -> SeatReview:
    own = [step for step in steps if step.seat == seat]
    expected = own[0].best_value if own else _value_unplayed(steps[0].room)
    result = _result(steps[-1].room, seat)
    lost = sum(step.decision.loss for step in own if step.decision)
    if any(step.room.seats[seat].resigned for step in steps):
        lost += max((own[-1].played_value if own else expected) - result, 0)
    return SeatReview(
        seat, expected, luck=result - expected + lost, skill=0.0 - lost, result=result
    )


def _value_unplayed(started: Room) -> float:
    return advise(position_in(started)).moves[0].value if started.sheets else 1 / len(started.seats)


def _result(finished: Room, seat: int) -> float:
    result = finished.result
    assert result
    if result.totals:
        return result.totals[seat]
    return (result.places[seat] == 1 and not finished.seats[seat].resigned) / result.places.count(1)
