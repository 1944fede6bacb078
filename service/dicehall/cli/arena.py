"""`dicehall arena`."""

import contextlib
import itertools
import json
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import BinaryIO

import click

from dicehall.arena import report
from dicehall.arena.pairs import Contest, Fixture, Outcome, Pair, PlayerFailed, play_pair
from dicehall.arena.players import checked_name
from dicehall_engine.errors import Refusal
from dicehall_engine.room import VariantRef
from dicehall_engine.strategy.tables import require_solved
from dicehall_engine.variants import get_variant

from .tables import progress_bar


@click.command()
@click.argument("variant")
@click.argument("players", nargs=-1, metavar="[PLAYER]...")
@click.option(
    "--games",
    default=1000,
    type=click.IntRange(min=4),
    show_default=True,
    help="For each two players.",
)
@click.option("--seed", default=1, show_default=True, help="Fixes every die of every game.")
@click.option("--jobs", default=1, type=click.IntRange(min=1), help="Processes to use.")
@click.option(
    "--option",
    "options",
    multiple=True,
    metavar="NAME=VALUE",
    help="A house rule, such as joker=free.",
)
@click.option("--out", type=click.File("wb", lazy=True), help="Write each game as a line of JSON.")
@click.option("--json", "as_json", is_flag=True, help="Print the standings as JSON.")
def arena(
    variant: str,
    players: tuple[str, ...],
    games: int,
    seed: int,
    jobs: int,
    options: tuple[str, ...],
    out: BinaryIO | None,
    as_json: bool,
) -> None:
    """Play each PLAYER against each other one, and judge every decision.

    A player is a computer's level, or a bot's MODULE:FUNCTION. One alone plays hard, and with none
    expert does. Games come in pairs, on the same dice with the seats swapped. Intervals are 95%.
    """
    named = players or ("expert",)
    try:
        rules = get_variant(variant)
        chosen = rules.complete_options(dict(each.partition("=")[::2] for each in options))
        require_solved(rules.under(chosen))
        with contextlib.redirect_stdout(sys.stderr):
            names = tuple(map(checked_name, named if len(named) > 1 else (*named, "hard")))
    except Refusal as refusal:
        raise click.UsageError(refusal.detail) from None
    contest = Contest(VariantRef(rules.id, rules.version, chosen), names, seed, out is not None)
    deals: list[list[Outcome]] = [[] for _ in range((games + 1) // 2)]
    matches = itertools.product(itertools.combinations(range(len(names)), 2), range(len(deals)))
    fixtures = [Fixture(two, pair, 2 * n + 1) for n, (two, pair) in enumerate(matches)]
    with progress_bar() as progress:
        played = progress.track(
            _play(contest, fixtures, jobs), len(fixtures), description=rules.name
        )
        for pair, fixture in zip(played, fixtures, strict=True):
            deals[fixture.pair] += pair.outcomes
            if out:
                out.write(pair.records)
    if as_json:
        click.echo(json.dumps(report.as_data(names, deals)))
    else:
        click.echo("\n".join(report.as_lines(rules.name, names, deals)))


def _play(contest: Contest, fixtures: Sequence[Fixture], jobs: int) -> Iterator[Pair]:
    """One job stays in this process, where a debugger can reach it."""
    play = partial(play_pair, contest)
    try:
        if jobs == 1:
            yield from map(play, fixtures)
        else:
            with ProcessPoolExecutor(jobs) as pool:
                yield from pool.map(play, fixtures, chunksize=5)
    except PlayerFailed as failure:
        raise click.ClickException(str(failure)) from None
