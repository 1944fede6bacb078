"""Commands that need the engine alone."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress

from dicehall_engine.errors import Refusal
from dicehall_engine.names import match_name
from dicehall_engine.room import DIFFICULTIES
from dicehall_engine.strategy import tables
from dicehall_engine.strategy.arena import Estimate, play_pair, standings
from dicehall_engine.variants import REGISTRY, Variant, get_variant


@click.command()
@click.argument("variant")
@click.argument("first", default="expert")
@click.argument("second", default="hard")
@click.option("--games", default=1000, type=click.IntRange(min=4), show_default=True)
@click.option("--seed", default=1, show_default=True, help="Fixes every die of every game.")
@click.option("--jobs", default=1, type=click.IntRange(min=1), help="Processes to use.")
def arena(variant: str, first: str, second: str, games: int, seed: int, jobs: int) -> None:
    """Play two computer levels against each other, expert and hard unless others are named.

    Games come in pairs, on the same dice with the seats swapped. Intervals are 95%.
    """
    try:
        rules = get_variant(variant)
        match = match_name(first, DIFFICULTIES, "level"), match_name(second, DIFFICULTIES, "level")
        tables.require_solved(rules)
    except Refusal as refusal:
        raise click.UsageError(refusal.detail) from None
    numbers = range((games + 1) // 2)
    with ProcessPoolExecutor(jobs) as pool:
        played = pool.map(partial(play_pair, rules.id, match, seed), numbers, chunksize=10)
        with _progress() as progress:
            pairs = list(progress.track(played, len(numbers), description=rules.name))
    result = standings(pairs)
    click.echo(f"{rules.name}: {result.games} games, {result.draws} drawn")
    if result.means:
        for level, mean in zip(match, result.means, strict=True):
            click.echo(f"{level} scores {_interval(mean)} on average")
    if rate := result.win_rate:
        percent = Estimate(100 * rate.value, 100 * rate.margin)
        click.echo(f"{match[0]} wins {_interval(percent)} % of decided games against {match[1]}")


@click.command()
@click.argument("variants", nargs=-1)
@click.option(
    "--to",
    "folder",
    default=tables.FOLDER,
    type=click.Path(exists=True, file_okay=False, writable=True, path_type=Path),
    help="Default: in place of the tables in use.",
)
def build_tables(variants: tuple[str, ...], folder: Path) -> None:
    """Solve the named variants, or all, under every house rule, and write their tables."""
    try:
        ids = [get_variant(name).id for name in variants or REGISTRY]
    except Refusal as refusal:
        raise click.UsageError(refusal.detail) from None
    ways = (rules for id in ids for each in REGISTRY[id].values() for rules in each.every_way())
    for rules in {tables.file_name(rules): rules for rules in ways}.values():
        try:
            _build(rules, folder)
        except Refusal as refusal:
            raise click.ClickException(refusal.detail) from None


def _build(rules: Variant, folder: Path) -> None:
    with _progress() as progress:
        task = progress.add_task(tables.file_name(rules), total=1)
        path = tables.build_tables(
            rules, folder, lambda done: progress.update(task, completed=done)
        )
    click.echo(f"{path} ({path.stat().st_size / 1e6:.1f} MB)")


def _progress() -> Progress:
    return Progress(console=Console(stderr=True))


def _interval(estimate: Estimate) -> str:
    return f"{estimate.value:.2f} ± {estimate.margin:.2f}"
