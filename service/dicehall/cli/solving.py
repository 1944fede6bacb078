"""`dicehall solve` and `dicehall build-tables`."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from dicehall_engine.errors import Refusal
from dicehall_engine.strategy import solutions
from dicehall_engine.strategy.sheet_model import model_of
from dicehall_engine.strategy.simulation import simulate
from dicehall_engine.strategy.solutions import Solution
from dicehall_engine.strategy.turns import OnProgress
from dicehall_engine.variants import BUILT_IN, Variant, get_variant
from dicehall_engine.variants.sheet import SheetVariant

from .rules import option_option, variant_named

if TYPE_CHECKING:
    from rich.table import Table

_GAMES, _GAMES_WITH_SAVED_ROLLS = 10_000, 2000


@click.command()
@click.argument("variant", metavar="FILE_OR_ID")
@option_option
@click.option("--json", "as_json", is_flag=True, help="Print only `expected` and `exact`, as JSON.")
def solve(variant: str, options: tuple[str, ...], as_json: bool) -> None:
    """Find what best play scores under a file of rules, or in a built-in variant."""
    from rich.console import Console

    usual, chosen = variant_named(variant, options)
    if not isinstance(rules := usual.under(chosen), SheetVariant):
        raise click.UsageError(f"{rules.name} has no score sheet, and so no expected score.")
    solution = solved(rules)
    if as_json:
        click.echo(json.dumps({"expected": solution.expected, "exact": solution.exact}))
        return
    score = (
        f"{solution.expected:.4f} (exact)"
        if solution.exact
        else f"{solution.expected:.1f} (an estimate)"
    )
    click.echo(f"{rules.name}: the expected score is {score}.")
    Console().print(_boxes(rules, solution))


def _boxes(rules: SheetVariant, solution: Solution) -> Table:
    from rich.table import Table
    from rich.text import Text

    model, count = model_of(rules), _GAMES_WITH_SAVED_ROLLS if rules.saved_rolls else _GAMES
    with _showing("Playing") as on_progress:
        games = simulate(model, solution.outlook(model), count, on_progress)
    table = Table(f"In {count:,} games", "Mean", "Zero", box=None, pad_edge=False)
    for column in table.columns[1:]:
        column.justify = "right"
    for box in rules.boxes:
        points = games.points[model.number[box.id]]
        table.add_row(Text(box.label), f"{points.mean():.1f}", f"{(points == 0).mean():.1%}")
    if (bonuses := games.totals - games.points.sum(axis=0)).any():
        table.add_row("Bonuses", f"{bonuses.mean():.1f}", f"{(bonuses == 0).mean():.1%}")
    return table


def solved(rules: Variant) -> Solution:
    with _showing("Solving") as on_progress:
        return solutions.solution_of(rules, on_progress)


@click.command()
@click.argument("variants", nargs=-1)
@click.option(
    "--to",
    "folder",
    default=solutions.SHIPPED,
    type=click.Path(exists=True, file_okay=False, writable=True, path_type=Path),
    help="Folder to write to. Default: replace the tables that are in use.",
)
def build_tables(variants: tuple[str, ...], folder: Path) -> None:
    """Solve the named built-in variants, or all, under every house rule, and write their tables."""
    try:
        ids = [get_variant(name).id for name in variants or BUILT_IN]
    except Refusal as refusal:
        raise click.UsageError(refusal.detail) from None
    ways = (rules for id in ids for each in BUILT_IN[id].values() for rules in each.every_way())
    for name, rules in {solutions.file_name(rules): rules for rules in ways}.items():
        with _showing(name) as on_progress:
            size = (folder / name).write_bytes(solutions.solve(rules, on_progress).encode())
        click.echo(f"{folder / name} ({size / 1e6:.1f} MB)")


@contextmanager
def _showing(task: str) -> Iterator[OnProgress]:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task(task, total=1)
        yield lambda done: progress.update(bar, completed=done)
