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
from .hand_solver import worth_alone
from .lattice import lattice_of
from .positions import position_in
from .solutions import Solution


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
    """In a completed round, `expected` + `luck` + `skill` = `result`, in the unit of advice.

    `expected` is what best play is worth as the seat's first turn begins. `skill` is never above
    0: it is what decisions lost, resigning included. `luck` is all that the seat did not decide;
    in a round that ended early, it is only what the seat's own throws brought.
    """

    seat: int
    expected: float
    luck: float
    skill: float
    result: float


class Review(Struct, frozen=True):
    """Each decision of a round against the best one, and each seat's luck and skill.

    Its values are estimates unless it is `exact`.
    """

    room_id: str
    round: int
    seats: list[SeatReview]
    decisions: list[Decision]
    exact: bool


class Step(NamedTuple):
    """The room after one event and, if a seat moved, what its best and its own move were worth."""

    room: Room
    seat: int | None = None
    best_value: float = 0
    played_value: float = 0
    decision: Decision | None = None
    is_throw: bool = False


def review_in_steps(before: Room, played: Sequence[Event], solution: Solution) -> Steps[Review]:
    room, steps = before, []
    for event in played:
        after = apply(room, event)
        if isinstance(event, events.Rolled | events.Scored | events.Stood):
            steps.append(judge(room, event, after, solution))
        else:
            steps.append(Step(after))
        room = after
        yield
    decisions = [step.decision for step in steps if step.decision]
    seats = []
    for seat in range(len(room.seats)):
        seats.append((yield from _seat_review(seat, steps, solution)))
    return Review(room.id, room.round, seats, decisions, solution.exact)


def judge(
    room: Room, event: events.Rolled | events.Scored | events.Stood, after: Room, solution: Solution
) -> Step:
    position = position_in(room)
    moves = advise(position, solution).moves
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
    return Step(
        after, event.seat, moves[0].value, played.value, decision, isinstance(event, events.Rolled)
    )


def _is_played(move: Move, event: Event, dice: Dice) -> bool:
    match move, event:
        case RollMove(held=offered), events.Rolled(held=held):
            return sorted(dice[n] for n in offered) == sorted(dice[n] for n in held)
        case ScoreMove(category=offered_box), events.Scored(category=box):
            return offered_box == box
    return isinstance(move, StandMove) and isinstance(event, events.Stood)


def _seat_review(seat: int, steps: Sequence[Step], solution: Solution) -> Steps[SeatReview]:
    own, finished = [step for step in steps if step.seat == seat], steps[-1].room
    expected = own[0].best_value if own else _value_unplayed(steps[0].room, solution)
    result = _result(finished, seat)
    lost = sum(step.decision.loss for step in own if step.decision)
    if any(step.room.seats[seat].resigned for step in steps):
        lost += max((_value_after(own[-1], solution) if own else expected) - result, 0)
    if finished.result and finished.result.reason == "completed":
        luck = result - expected + lost
    else:
        luck = yield from _luck_of_throws(own, solution)
    return SeatReview(seat, expected, luck=luck, skill=0.0 - lost, result=result)


def _luck_of_throws(own: Sequence[Step], solution: Solution) -> Steps[float]:
    luck = 0.0
    for step in own:
        luck += _value_after(step, solution) - step.played_value
        yield
    return luck


def _value_after(step: Step, solution: Solution) -> float:
    return _best_value(step.room, solution) if step.is_throw else step.played_value


def _value_unplayed(started: Room, solution: Solution) -> float:
    has_rivals_hands = not started.sheets and len(started.seats) > 1
    return 1 / len(started.seats) if has_rivals_hands else _best_value(started, solution)


def _best_value(room: Room, solution: Solution) -> float:
    return advise(position_in(room), solution).moves[0].value


def _result(finished: Room, seat: int) -> float:
    result = finished.result
    assert result
    if result.totals:
        return result.totals[seat]
    if len(finished.seats) == 1:
        hand = finished.hands and finished.hands[seat]
        worth = worth_alone(finished.rules.for_standing())
        return float(worth[lattice_of(len(hand.dice)).throw_row(hand.dice)]) if hand else 0
    return (result.places[seat] == 1 and not finished.seats[seat].resigned) / result.places.count(1)
