"""`dicehall build-tables`."""

from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress

from dicehall_engine.errors import Refusal
from dicehall_engine.strategy import tables
from dicehall_engine.variants import REGISTRY, Variant, get_variant


@click.command()
@click.argument("variants", nargs=-1)
@click.option(
    "--to",
    "folder",
    default=tables.FOLDER,
    type=click.Path(exists=True, file_okay=False, writable=True, path_type=Path),
    help="Folder to write to. Default: replace the tables that are in use.",
)
def build_tables(variants: tuple[str, ...], folder: Path) -> None:
    """Solve the named variants, or all, under every house rule, and write their tables."""
    try:
        ids = [get_variant(name).id for name in variants or REGISTRY]
    except Refusal as refusal:
        raise click.UsageError(refusal.detail) from None
    ways = (rules for id in ids for each in REGISTRY[id].values() for rules in each.every_way())
    for rules in {tables.file_name(rules): rules for rules in ways}.values():
        _build(rules, folder)


def _build(rules: Variant, folder: Path) -> None:
    with progress_bar() as progress:
        task = progress.add_task(tables.file_name(rules), total=1)
        path = tables.build_tables(
            rules, folder, lambda done: progress.update(task, completed=done)
        )
    click.echo(f"{path} ({path.stat().st_size / 1e6:.1f} MB)")


def progress_bar() -> Progress:
    return Progress(console=Console(stderr=True), redirect_stdout=False)
