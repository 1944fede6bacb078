"""The solved games: one compressed file for each way to play, loaded when it is first needed."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from ...errors import Illegal
from ...room import DIFFICULTIES, Difficulty
from ...variants import Variant
from ...variants.sheet import SheetVariant
from ..hand_solver import solve_hands
from ..lattice import Values
from ..sheet_solver import solve_sheet

FOLDER = Path(__file__).parent


def build_tables(rules: Variant, folder: Path, on_progress: Callable[[float], None]) -> Path:
    tables = (
        solve_sheet(rules, on_progress) if isinstance(rules, SheetVariant) else solve_hands(rules)
    )
    path = folder / file_name(rules)
    np.savez_compressed(path, allow_pickle=False, **tables)
    return path


def file_name(rules: Variant) -> str:
    version = rules.version if rules.house_rules else rules.default_version or rules.version
    changes = "".join(f"-{name}-{value}".lower() for name, value in rules.house_rules.items())
    return f"{rules.id}-v{version}{changes}.npz"


@cache
def is_solved(rules: Variant) -> bool:
    return (FOLDER / file_name(rules)).is_file()


def levels_of(rules: Variant) -> tuple[Difficulty, ...]:
    """`easy` needs no tables."""
    return DIFFICULTIES if is_solved(rules) else ("easy",)


def require_solved(rules: Variant) -> None:
    if not is_solved(rules):
        raise Illegal(
            "no_solver",
            f"{rules.name} version {rules.version} has no advice, and no computer above `easy`.",
        )


def require_level(rules: Variant, level: Difficulty | None) -> None:
    if level and level not in levels_of(rules):
        require_solved(rules)


def tables_of(rules: Variant) -> dict[str, Values]:
    require_solved(rules)
    return _load(file_name(rules))


@cache
def _load(name: str) -> dict[str, Values]:
    with np.load(FOLDER / name) as stored:
        return dict(stored)
