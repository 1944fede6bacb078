"""Solving any rules, and the solutions as they are stored."""

import io
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from pathlib import Path

import numpy as np
from cachetools import LRUCache

from ..variants import Variant, get_variant
from ..variants.hands import HandVariant
from .estimate import estimate, predict
from .exact import is_no_more_work, look_up, solve_exactly
from .hand_solver import solve_hands
from .lattice import Values
from .sheet_model import SheetModel, State, model_of
from .simulation import simulate
from .turns import OnProgress, Outlook, ignore_progress

SHIPPED = Path(__file__).with_name("tables")
"""The built-in variants' solutions."""

# Raise this when tables are laid out in another way, so that stored ones are not misread.
_LAYOUT = 1
_GAMES_TO_MEASURE = 1000


@dataclass(frozen=True, eq=False)
class Solution:
    key: str
    tables: Mapping[str, Values]
    exact: bool
    expected: float | None
    """The mean total of someone who plays by it for points. None if there are no points."""

    @property
    def size(self) -> int:
        return sum(table.nbytes for table in self.tables.values())

    def outlook(self, model: SheetModel) -> Outlook:
        return partial(look_up if self.exact else predict, model, self.tables)

    def encode(self) -> bytes:
        facts = {"exact": np.array(self.exact), "expected": np.array(self.expected, dtype=float)}
        np.savez_compressed(file := io.BytesIO(), allow_pickle=False, **self.tables, **facts)
        return file.getvalue()

    @classmethod
    def decode(cls, key: str, encoded: bytes) -> "Solution":
        with np.load(io.BytesIO(encoded)) as stored:
            tables = dict(stored)
        exact, expected = bool(tables.pop("exact")), float(tables.pop("expected"))
        return cls(key, tables, exact, None if np.isnan(expected) else expected)


@lru_cache(512)
def solution_key(rules: Variant) -> str:
    """The same for all rules that score alike."""
    if isinstance(rules, HandVariant):
        return "-".join([str(_LAYOUT), rules.id, *rules.house_rules])
    return f"{_LAYOUT}-{model_of(rules).digest}"


@lru_cache(512)
def is_exact(rules: Variant) -> bool:
    """Whether its solution is, or will be."""
    if isinstance(rules, HandVariant):
        return True
    return is_no_more_work(model_of(rules), model_of(get_variant("yatzy", 1).for_scoring()))


def solve(rules: Variant, on_progress: OnProgress = ignore_progress) -> Solution:
    key = solution_key(rules)
    if isinstance(rules, HandVariant):
        return Solution(key, solve_hands(rules), exact=True, expected=None)
    model = model_of(rules)
    if is_exact(rules):
        tables = solve_exactly(model, on_progress)
        start = look_up(model, tables, model.states_of(State(0, 0)))
        return Solution(key, tables, exact=True, expected=start.mean.item())
    tables = estimate(model, lambda done: on_progress(0.9 * done))
    # An estimate may think too well of itself, so its games say what it is worth.
    outlook = partial(predict, model, tables)
    games = simulate(model, outlook, _GAMES_TO_MEASURE, lambda done: on_progress(0.9 + 0.1 * done))
    return Solution(key, tables, exact=False, expected=games.expected)


def is_shipped(key: str) -> bool:
    return key in _shipped_files()


@cache
def shipped(key: str) -> Solution:
    return Solution.decode(key, _shipped_files()[key].read_bytes())


def file_name(rules: Variant) -> str:
    changes = "".join(f"-{name}-{value}".lower() for name, value in rules.house_rules.items())
    return f"{rules.id}{changes}.{solution_key(rules)}.npz"


@cache
def _shipped_files() -> dict[str, Path]:
    return {path.name.split(".")[1]: path for path in SHIPPED.glob("*.npz")}


def solution_of(rules: Variant, on_progress: OnProgress = ignore_progress) -> Solution:
    """Rules that have no shipped solution are solved here and now, which may take some seconds."""
    if is_shipped(key := solution_key(rules)):
        return shipped(key)
    if key not in _solved_here:
        _solved_here[key] = solve(rules, on_progress)
    return _solved_here[key]


_solved_here: LRUCache[str, Solution] = LRUCache(16)
