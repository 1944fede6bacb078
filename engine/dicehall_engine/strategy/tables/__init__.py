"""The solved games: one compressed file for each version of each variant."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from ...errors import Illegal
from ...variants import REGISTRY, Variant
from ...variants.sheet import SheetVariant
from ..hand_solver import solve_hands
from ..lattice import Values
from ..sheet_model import model_of
from ..sheet_solver import solve_sheet

FOLDER = Path(__file__).parent


def build_tables(rules: Variant, folder: Path, on_progress: Callable[[float], None]) -> Path:
    if isinstance(rules, SheetVariant):
        tables = solve_sheet(rules, on_progress)
    else:
        tables = solve_hands(rules, on_progress)
    path = _path(rules, folder)
    np.savez_compressed(path, allow_pickle=False, **tables)
    return path


@cache
def is_solved(rules: Variant) -> bool:
    return _path(rules, FOLDER).is_file()


def require_solved(rules: Variant) -> None:
    if not is_solved(rules):
        raise Illegal(
            "no_solver",
            f"{rules.name} version {rules.version} has no computer or advice. Use another version.",
        )


@cache
def tables_of(rules: Variant) -> dict[str, Values]:
    require_solved(rules)
    with np.load(_path(rules, FOLDER)) as stored:
        return dict(stored)


def load_all_tables() -> None:
    """Load now what the first request for advice would otherwise wait for."""
    for versions in REGISTRY.values():
        for rules in filter(is_solved, versions.values()):
            tables_of(rules)
            if isinstance(rules, SheetVariant):
                model_of(rules)


def _path(rules: Variant, folder: Path) -> Path:
    return folder / f"{rules.id}-v{rules.version}.npz"
