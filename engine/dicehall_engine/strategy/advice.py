"""Every move in a position, with its value, the best first."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from ..dice import MAX_ROLLS, Dice
from ..variants.sheet import Choice, SheetVariant
from .hand_solver import own_share, strengths_of, worth_alone
from .lattice import HOLDS, Values, keep_row, keep_values, throw_row
from .positions import HandPosition, Position, SheetPosition
from .sheet_model import Endings, State, best_ending, model_of
from .tables import tables_of

# Values closer than this many decimal places differ only by rounding.
_TIE_PLACES = 11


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
    strength of the hand, where the best hand has 1."""

    choices: list[Choice]
    moves: list[Move]


class SheetPlan(NamedTuple):
    """What each way of ending a turn is worth, and so each keep with 1, 2 and 3 rolls left."""

    endings: dict[Choice, float]
    keeps: list[Values]

    @classmethod
    def of(cls, endings: Endings, values: Values) -> "SheetPlan":
        by_choice = dict(zip(endings.choices, values.tolist(), strict=True))
        return cls(by_choice, keep_values([best_ending(endings, values)] * MAX_ROLLS))

    def moves(self, position: SheetPosition, base: float = 0) -> list[Move]:
        scores: list[Move] = [
            ScoreMove(choice.category, base + self.endings[choice]) for choice in _choices(position)
        ]
        return ranked(scores + roll_moves(position, self.keeps, base))


def advise(position: Position) -> Advice:
    if isinstance(position, HandPosition):
        return Advice([], ranked(hand_moves(position, _stop_values(position))))
    state = model_of(position.rules).state_of(position.sheet)
    moves = plan_for_points(position.rules, state).moves(position, position.sheet.total)
    return Advice(_choices(position), moves)


@lru_cache(256)
def plan_for_points(rules: SheetVariant, state: State, foresight: float = 1) -> SheetPlan:
    """Play for this turn's points plus `foresight` times those that are expected afterwards."""
    model = model_of(rules)
    endings = model.endings(state.filled, state.armed)
    gain, after = model.successors(endings, np.array([state.upper]))
    ahead = tables_of(rules)["mean"][after].astype(float)
    return SheetPlan.of(endings, (gain + foresight * ahead)[:, 0])


def hand_moves(position: HandPosition, stop_values: Sequence[Values]) -> list[Move]:
    """The moves of someone to whom standing with 0, 1, … rolls left is worth these values."""
    rolls = roll_moves(position, keep_values(stop_values))
    if position.dice is None:
        return rolls
    return [StandMove(float(stop_values[position.rolls_left][throw_row(position.dice)])), *rolls]


def roll_moves(position: Position, keeps: Sequence[Values], base: float = 0) -> list[Move]:
    if not position.rolls_left:
        return []
    values = keeps[position.rolls_left - 1]
    holds = _distinct_holds(position.dice) if position.dice else {0: ()}
    return [RollMove(held, base + float(values[row])) for row, held in holds.items()]


def ranked(moves: list[Move]) -> list[Move]:
    """Best first. Moves that are equally good keep their order."""
    return sorted(moves, key=lambda move: -round(move.value, _TIE_PLACES))


def _stop_values(position: HandPosition) -> list[Values]:
    if position.is_alone:
        return [worth_alone(position.rules)] * position.roll_limit
    share = tables_of(position.rules)["share"]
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
    for held in HOLDS[:-1]:
        holds.setdefault(keep_row([dice[position] for position in held]), held)
    return holds
