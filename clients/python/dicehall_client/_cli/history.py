import contextlib
import json
import re
import tempfile
from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path
from typing import Any

import click

from .. import Client, _keyring, models
from .._names import printable
from .options import api_key_option, service_url, token_option, url_option

_DAY_OR_TIME = re.compile("[0-9]{4}-?[0-9]{2}-?[0-9]{2}([T ].+:.+)?")


def _in_local_time(_: click.Context, option: click.Parameter, text: str | None) -> str | None:
    """The list shows this machine's days. The service explains what is no day or time."""
    typed = (text or "").strip()
    with contextlib.suppress(ValueError, OverflowError, OSError):
        if _DAY_OR_TIME.fullmatch(typed):
            is_whole_day = option.name == "until" and ":" not in typed
            moment = datetime.fromisoformat(typed) + timedelta(days=is_whole_day)
            return moment.astimezone().isoformat()
    return text


@click.command()
@click.option("--variant", help="List only games of this variant, such as yatzy.")
@click.option(
    "--mode",
    type=click.Choice(["online", "computer", "local", "solo"], case_sensitive=False),
    help="List only games in this mode.",
)
@click.option("--opponent", metavar="PLAYER_ID", help="List only games against this player.")
@click.option(
    "--outcome",
    type=click.Choice(["win", "draw", "loss"], case_sensitive=False),
    help="List only games with this outcome for you.",
)
@click.option("--rated/--unrated", default=None, help="List only rated, or only unrated, games.")
@click.option(
    "--since",
    metavar="DATE",
    callback=_in_local_time,
    help="The first day to list, in your time zone.",
)
@click.option(
    "--until",
    metavar="DATE",
    callback=_in_local_time,
    help="The last day to list, in your time zone.",
)
@click.option(
    "--best", is_flag=True, help="Sort by your total, the highest first. This needs --variant."
)
@click.option(
    "--limit",
    default=20,
    type=click.IntRange(min=0),
    help="Games to list, or 0 for all. Default: 20.",
)
@click.option(
    "--export",
    "target",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Save all your data to this file, instead of listing games.",
)
@token_option
@url_option
@api_key_option
def history(
    best: bool,
    limit: int,
    target: Path | None,
    token: str | None,
    url: str | None,
    api_key: str | None,
    **filters: Any,
) -> None:
    """List your games, the latest first."""
    url = service_url(url, [])
    if not (token or _keyring.has_player(url)):
        raise click.ClickException(
            f"You have not played at {url} from here. Give --url or --token."
        )
    player, token = _keyring.restore_player(url, api_key, token, is_new=False)
    with Client(url, token=token, api_key=api_key, retry_for=10) as client:
        if target:
            click.echo(f"Games saved in {target}: {_export(client, target)}.")
            return
        games, is_empty = client.history(order="best" if best else "latest", **filters), True
        for game in islice(games, limit or None):
            click.echo(_line(game, player))
            is_empty = False
        if is_empty:
            click.echo("No games.", err=True)
        elif next(games, None):
            click.echo("There are more: --limit 0 lists them all.", err=True)


def _export(client: Client, target: Path) -> int:
    """An earlier file is replaced only by a whole one, which only its owner can read."""
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        (draft := Path(folder, "export")).touch(0o600)
        with draft.open("w") as file:
            for line in client.export():
                print(json.dumps(line, separators=(",", ":")), file=file)
        draft.replace(target)
    return int(line["games"])


def _line(game: models.Game, player: str) -> str:
    result = game.result
    own = [n for n, seat in enumerate(game.seats) if seat.player_id == player]
    mine = min(own, key=result.places.__getitem__)
    others = [n for n in range(len(game.seats)) if n != mine]
    totals = "-".join(str(result.totals[n]) for n in (mine, *others)) if result.totals else ""
    names = ", ".join(printable(game.seats[n].name or "") for n in others)
    before, after = game.seats[mine].rating_before, game.seats[mine].rating_after
    parts = [
        f"{game.finished_at.astimezone():%Y-%m-%d %H:%M}",
        game.id,
        f"{game.variant.id:10}",
        f"{_outcome(result, mine):9}",
        f"{totals:7}",
        names and f"against {names}",
        f"(rating {after}, {after - before:+})" if before and after else "",
    ]
    return "  ".join(filter(None, parts)).rstrip()


def _outcome(result: models.Result, seat: int) -> str:
    if len(result.places) == 1 or result.reason == "abandoned":
        return result.reason
    if result.places[seat] > 1:
        return "lost"
    return "won" if result.winner == seat else "drew"
