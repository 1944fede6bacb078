"""Solving a score sheet exactly: every state, backwards from the full sheet."""

from collections.abc import Mapping
from math import comb

import numpy as np

from .lattice import Values
from .sheet_model import SheetModel, States
from .turns import OnProgress, ToCome, ignore_progress, in_batches, play_turn


def solve_exactly(
    model: SheetModel, on_progress: OnProgress = ignore_progress
) -> dict[str, Values]:
    """For each number of saved rolls and each state, the `mean` and `spread` of what is to come."""
    shape = model.saved_counts(model.turns - 1), _places(model)
    table = ToCome(np.zeros(shape, dtype=np.float32), np.zeros(shape, dtype=np.float32))

    def outlook(after: States) -> ToCome:
        counts, places = model.saved_counts(after.played), _place_of(model, after)
        return ToCome(*(part[:counts].take(places, axis=1) for part in table))

    filled, upper, played = _every_state(model)
    done, work = 0, _steps(model)
    for turn in reversed(range(model.turns)):
        places, counts = np.flatnonzero(played == turn), model.saved_counts(turn)
        for batch in in_batches(model, len(places), share=1.5):
            own = places[batch]
            found = play_turn(model, States(filled[own], upper[own], turn), outlook, counts)
            table.mean[:counts, own], table.variance[:counts, own] = found
            done += len(own) * model.rules.most_rolls(turn)
            on_progress(done / work)
    return {"mean": table.mean, "spread": np.sqrt(table.variance).round().astype(np.uint16)}


def look_up(model: SheetModel, tables: Mapping[str, Values], states: States) -> ToCome:
    counts, places = model.saved_counts(states.played), _place_of(model, states)
    mean, spread = (tables[name][:counts].take(places, axis=1) for name in ("mean", "spread"))
    return ToCome(mean, spread.astype(np.float32) ** 2)


def is_no_more_work(model: SheetModel, other: SheetModel) -> bool:
    """Whether its exact solution takes no more arithmetic than the other's, and no more room."""
    (work, room), (other_work, other_room) = (
        (
            _steps(each) * len(each.lattice.throws),
            _places(each) * each.saved_counts(each.turns - 1),
        )
        for each in (model, other)
    )
    return work <= other_work and room <= other_room


def _places(model: SheetModel) -> int:
    if model.is_forced:
        return (model.turns + 1) * (model.upper.threshold + 1)
    return len(model.upper.sums) << model.turns + bool(model.armed_bit) - model.upper.boxes


def _place_of(model: SheetModel, states: States) -> Values:
    if model.is_forced:
        return states.played * (model.upper.threshold + 1) + states.upper
    lower = states.filled >> model.upper.boxes
    places: Values = lower * len(model.upper.sums) + model.upper.place(states.filled, states.upper)
    return places


def _every_state(model: SheetModel) -> tuple[Values, Values, Values]:
    """For each place: its filled boxes, its upper sum, and its turns played, or -1 if unused."""
    places, section = np.arange(_places(model), dtype=np.int32), model.upper
    if model.is_forced:
        played, upper = np.divmod(places, section.threshold + 1)
        filled = np.cumsum([0, *(1 << box for box in model.order)], dtype=np.int32)
        return filled[played], upper, played
    lower, place = np.divmod(places, len(section.sums))
    filled = lower << section.boxes | section.filled[place]
    played = np.bitwise_count(filled & ~model.armed_bit).astype(np.int8)
    played[(filled & model.armed_bit > 0) & (filled & model.joker_bit == 0)] = -1
    return filled, section.sums[place], played


def _steps(model: SheetModel) -> int:
    """The rolls of all states' turns together, counted without listing the states."""
    rolls = [model.rules.most_rolls(turn) for turn in range(model.turns)]
    if model.is_forced:
        return sum(rolls) * (model.upper.threshold + 1)
    lower = model.turns - model.upper.boxes
    sheets = [comb(lower, filled) for filled in range(lower + 1)]
    if model.armed_bit:
        sheets = [count + count * filled // lower for filled, count in enumerate(sheets)]
    states = np.convolve(sheets, np.bincount(np.bitwise_count(model.upper.filled)))
    return int(states[:-1] @ rolls)
