import contextlib
import sys
import threading
from typing import Any

import click
from rich.console import Console
from rich.live import Live
from rich.table import Table
from rich.text import Text

from .. import Client, DicehallError, _keyring, models
from .._names import printable
from .options import api_key_option, service_url, token_option, url_option

_ROWS = 30


@click.command()
@click.argument("link", required=False)
@click.option(
    "--create", metavar="VARIANT", help="Create a tournament of this variant, and print its link."
)
@click.option(
    "--format",
    type=click.Choice(["swiss", "round_robin", "same_dice"]),
    default="swiss",
    help="How players are paired. Default: swiss.",
)
@click.option("--name", help="The tournament's name.")
@click.option("--rounds", type=int, help="Number of rounds.")
@click.option(
    "--entry",
    type=click.Choice(["invite", "app", "anyone"]),
    help="Who may enter. Default: invite.",
)
@click.option(
    "--admits",
    type=click.Choice(["people", "bots", "anyone"]),
    help="Whether people, bots or both may enter. Default: anyone.",
)
@click.option("--turn-seconds", type=int, help="Time limit for a turn.")
@click.option("--join-seconds", type=int, help="Time limit for joining a round's room.")
@click.option("--pause-seconds", type=int, help="Pause between rounds. Default: 15.")
@click.option("--starts-at", metavar="TIME", help="When it starts. Default: when you start it.")
@click.option("--ends-at", metavar="TIME", help="When a same_dice tournament ends.")
@click.option(
    "--players", type=click.IntRange(min=1), help="Start once this many players have entered."
)
@click.option("--cancel", is_flag=True, help="Cancel the tournament of LINK.")
@token_option
@url_option
@api_key_option
def tournament(
    link: str | None,
    create: str | None,
    players: int | None,
    cancel: bool,
    token: str | None,
    url: str | None,
    api_key: str | None,
    **terms: Any,
) -> None:
    """Organise a tournament, or follow the one of LINK, with a live table.

    Its organiser starts it by pressing Enter. It goes on by itself if this command is stopped.
    """
    if bool(link) == bool(create):
        raise click.UsageError("Give either a LINK, in quotes, or --create VARIANT.")
    url = service_url(url, [link] if link else [])
    player, token = _keyring.restore_player(url, api_key, token, is_new=False)
    with Client(url, token=token, api_key=api_key, retry_for=120) as client:
        if not link:
            link = client.create_tournament(str(create), **terms).access.link
            click.echo(link)
        shown = client.cancel_tournament(link) if cancel else client.tournament(link)
        if shown.commitment:
            click.echo(f"Commitment: {printable(shown.commitment)}")
        can_start = shown.status == "open" and shown.organiser_id == player
        if can_start and not players:
            click.echo("Press Enter to start.")
            threading.Thread(target=_start_on_enter, args=(client, link), daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            _show(client, link, players if can_start else None)


def _start_on_enter(client: Client, link: str) -> None:
    for _ in sys.stdin:
        try:
            client.start_tournament(link)
            return
        except DicehallError as refusal:
            click.echo(refusal, err=True)


def _show(client: Client, link: str, start_with: int | None) -> None:
    with Live(console=Console(), auto_refresh=False) as live:
        for shown in client.follow_tournament(link):
            live.update(_table(shown, client.standings(link, limit=_ROWS)), refresh=True)
            if start_with and shown.status == "open" and shown.players >= start_with:
                client.start_tournament(link)


def _table(shown: models.Tournament, rows: list[models.TournamentStanding]) -> Table:
    stage = f", round {shown.round} of {shown.rounds}" if shown.status == "playing" else ""
    title = Text(f"{printable(shown.name)}: {printable(shown.status)}{stage}")
    table = Table("Rank", "Player", "Points", "Tie-breaks", "Played", "Skill", title=title)
    table.caption = f"{shown.players} entered"
    for row in rows:
        name = printable(row.name or (row.player_id or "Erased")[:8]) + " (left)" * row.withdrawn
        ties = ", ".join(f"{each:g}" for each in row.tie_breaks)
        skill = "" if row.skill is None else f"{row.skill:.1f}"
        cells = row.rank, name, f"{row.points:g}", ties, row.played, skill
        table.add_row(*(Text(str(each)) for each in cells))
    return table
