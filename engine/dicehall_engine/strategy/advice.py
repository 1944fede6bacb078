"""Every move in a position, with its value, the best first."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cachetools import LRUCache, cached
from msgspec import Struct

from ..dice import Dice
from ..variants.sheet import Choice
from .hand_solver import own_share, strengths_of, worth_alone
from .lattice import Values, lattice_of
from .positions import HandPosition, Position, SheetPosition
from .sheet_model import SheetModel, State, model_of
from .solutions import Solution
from .turns import stop_values

# Values closer than this many decimal places differ only by rounding.
_TIE_PLACES = 11
PLANS_BYTES = 8 * 2**20


class _Move(Struct, frozen=True, tag_field="type"):
    pass


class RollMove(_Move, frozen=True, tag="roll"):
    """Hold these positions and roll the rest."""

    held: tuple[int, ...]
    value: float


class ScoreMove(_Move, frozen=True, tag="score"):
    """Fill this box."""

    category: str
    value: float


class StandMove(_Move, frozen=True, tag="stand"):
    """Keep this hand."""

    value: float


Move = RollMove | ScoreMove | StandMove


class Advice(Struct, frozen=True):
    """The legal boxes and all moves, best first. A move's `value` is the expected final total on a
    sheet, and the expected share of the win in Poker Dice. With no rival there, it is the expected
    strength of the hand, where the best hand has 1. Values are estimates unless it is `exact`."""

    choices: list[Choice]
    moves: list[Move]
    exact: bool


class SheetPlan(NamedTuple):
    """What each ending is worth with 0, 1, … rolls left, and so each keep with 1, 2, … left."""

    endings: Values
    keeps: list[Values]

    @classmethod
    def of(cls, model: SheetModel, endings: Values, rolls: int) -> "SheetPlan":
        """`endings` has one column."""
        stops = stop_values(model, endings.__getitem__, len(endings), rolls)
        return cls(endings[..., 0], model.lattice.keep_values(stop[:, 0] for stop in stops))

    @property
    def size(self) -> int:
        return self.endings.nbytes + len(self.keeps) * self.keeps[0].nbytes

    def moves(self, position: SheetPosition, base: float = 0) -> list[Move]:
        scores: list[Move] = []
        if position.dice:
            model = model_of(position.rules)
            offered = model.ending_of[:, model.lattice.throw_row(position.dice)]
            values = self.endings[min(position.rolls_left, len(self.endings) - 1), offered].tolist()
            boxes = (choice.category for choice in _choices(position))
            scores += (ScoreMove(box, base + values[model.number[box]]) for box in boxes)
        return ranked(scores + roll_moves(position, self.keeps, base))


def advise(position: Position, solution: Solution) -> Advice:
    if isinstance(position, HandPosition):
        return Advice([], ranked(hand_moves(position, _stop_values(position, solution))), True)
    moves = plan_for_points(position, solution).moves(position, position.sheet.total)
    return Advice(_choices(position), moves, solution.exact)


def plan_for_points(position: SheetPosition, solution: Solution, foresight: float = 1) -> SheetPlan:
    """Play for this turn's points plus `foresight` times those that are expected afterwards."""
    model = model_of(position.rules)
    state = model.state_of(position.sheet)
    return _plan_for_points(model, solution, state, position.roll_limit, foresight)


@cached(
    LRUCache(PLANS_BYTES, lambda plan: plan.size),
    key=lambda model, solution, *turn: (solution.key, *turn),
)
def _plan_for_points(
    model: SheetModel, solution: Solution, state: State, rolls: int, foresight: float
) -> SheetPlan:
    endings = model.endings(model.states_of(state))
    ahead = solution.outlook(model)(endings.after).mean[:rolls, model.outcome_of].astype(float)
    return SheetPlan.of(model, endings.gain + endings.barred + foresight * ahead, rolls)


def hand_moves(position: HandPosition, stops: Sequence[Values]) -> list[Move]:
    """The moves of someone to whom standing with 0, 1, … rolls left is worth these values."""
    lattice = lattice_of(position.rules.dice)
    rolls = roll_moves(position, lattice.keep_values(stops))
    if position.dice is None:
        return rolls
    return [StandMove(float(stops[position.rolls_left][lattice.throw_row(position.dice)])), *rolls]


def roll_moves(position: Position, keeps: Sequence[Values], base: float = 0) -> list[Move]:
    if not position.rolls_left:
        return []
    values = keeps[position.rolls_left - 1]
    holds = _distinct_holds(position.dice) if position.dice else {0: ()}
    return [RollMove(held, base + float(values[row])) for row, held in holds.items()]


def ranked(moves: list[Move]) -> list[Move]:
    """Best first. Moves that are equally good keep their order."""
    return sorted(moves, key=lambda move: -round(move.value, _TIE_PLACES))


def _stop_values(position: HandPosition, solution: Solution) -> list[Values]:
    if position.is_alone:
        return [worth_alone(position.rules)] * position.roll_limit
    share = solution.tables["share"]
    strengths, limit = strengths_of(position.rules), position.roll_limit
    return [
        own_share(
            share[limit - rolls_left if position.sets_limit else limit, position.players_after],
            strengths,
            position.to_beat,
            position.holders,
        )
        for rolls_left in range(limit)
    ]


def _choices(position: SheetPosition) -> list[Choice]:
    return position.rules.choices(position.sheet.boxes, position.dice) if position.dice else []


@lru_cache(1024)
def _distinct_holds(dice: Dice) -> dict[int, tuple[int, ...]]:
    """One hold for each keep that leaves something to roll, by that keep's row."""
    holds: dict[int, tuple[int, ...]] = {}
    lattice = lattice_of(len(dice))
    for held in lattice.holds[:-1]:
        holds.setdefault(lattice.keep_row([dice[position] for position in held]), held)
    return holds
