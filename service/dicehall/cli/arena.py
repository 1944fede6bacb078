"""`dicehall arena`."""

from __future__ import annotations

import contextlib
import json
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, BinaryIO, get_args

import click

from dicehall.arena.terms import OnIllegal
from dicehall_engine.errors import Refusal
from dicehall_engine.room import VariantRef
from dicehall_engine.variants import custom_rules

from .rules import option_option, variant_named
from .solving import solved

if TYPE_CHECKING:
    from dicehall.arena.games import Failed, Fixture, Outcome, Played


@click.command()
@click.argument("variant", metavar="FILE_OR_ID")
@click.argument("players", nargs=-1, metavar="[PLAYER]...")
@click.option(
    "--games",
    default=1000,
    type=click.IntRange(min=4),
    show_default=True,
    help="Games to play between each pair of players.",
)
@click.option("--seed", default=1, show_default=True, help="Random seed for all the dice.")
@click.option("--jobs", default=1, type=click.IntRange(min=1), help="Number of processes.")
@click.option(
    "--at-once",
    default=1,
    type=click.IntRange(min=1),
    help="Games that each process plays at a time, for an async strategy that waits.",
)
@click.option(
    "--on-illegal",
    default="stop",
    type=click.Choice(get_args(OnIllegal)),
    show_default=True,
    help="With worst, an illegal move is counted and the worst legal one is played.",
)
@option_option
@click.option("--out", type=click.File("wb", lazy=True), help="Write each game as a line of JSON.")
@click.option("--json", "as_json", is_flag=True, help="Print the standings as JSON.")
def arena(
    variant: str,
    players: tuple[str, ...],
    games: int,
    seed: int,
    jobs: int,
    at_once: int,
    on_illegal: OnIllegal,
    options: tuple[str, ...],
    out: BinaryIO | None,
    as_json: bool,
) -> None:
    """Play each PLAYER against each other one, and judge every decision.

    A player is a computer's level, or a bot's MODULE:FUNCTION. One alone plays hard, and with none
    expert does. Games come in pairs, on the same dice with the seats swapped. Intervals are 95%.
    """
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    from dicehall.arena import report
    from dicehall.arena.games import Contest, fixtures_for
    from dicehall.arena.players import checked_name
    from dicehall.arena.running import play_all

    named = players or ("expert",)
    rules, chosen = variant_named(variant, options)
    try:
        with contextlib.redirect_stdout(sys.stderr):
            names = tuple(map(checked_name, named if len(named) > 1 else (*named, "hard")))
    except Refusal as refusal:
        raise click.UsageError(refusal.detail) from None
    solved(rules.under(chosen))
    contest = Contest(
        VariantRef.of(rules, chosen), custom_rules(rules), names, seed, out is not None, on_illegal
    )
    fixtures = fixtures_for(len(names), pairs=(games + 1) // 2)
    with Progress(console=Console(stderr=True), redirect_stdout=False) as progress:
        results = play_all(contest, fixtures, jobs, at_once)
        shown = progress.track(results, len(fixtures), description=escape(rules.name))
        deals, failure = _gather(fixtures, shown, out)
    if deals and as_json:
        click.echo(json.dumps(report.as_data(names, deals)))
    elif deals:
        click.echo("\n".join(report.as_lines(rules.name, names, deals)))
    if failure:
        raise click.ClickException(failure.reason)


def _gather(
    fixtures: Sequence[Fixture], results: Iterable[Played | Failed], out: BinaryIO | None
) -> tuple[list[list[Outcome]], Failed | None]:
    """The outcomes of whole pairs, since half of one favours a player, by their dice."""
    from dicehall.arena.games import Failed

    deals: dict[int, list[Outcome]] = {}
    first_half: list[Outcome] = []
    failure = None
    for result, fixture in zip(results, fixtures, strict=False):
        if isinstance(result, Failed):
            failure = result
            continue
        if out:
            out.write(result.record)
        if first_half:
            deals.setdefault(fixture.pair, []).extend(first_half + result.outcomes)
        first_half = [] if first_half else result.outcomes
    return list(deals.values()), failure
