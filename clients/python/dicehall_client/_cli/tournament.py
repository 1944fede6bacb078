import contextlib
import json
import sys
import tempfile
import threading
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import click
from rich.console import Console
from rich.live import Live
from rich.table import Table
from rich.text import Text

from .. import APIError, Client, DicehallError, Forbidden, _keyring, models
from .._arguments import given
from .._names import printable
from .._words import counted
from .options import api_key_option, service_url, token_option, url_option
from .students import Student, read_students, write_handout
from .variants import variant_id

_ROWS = 30
# The external id under which an app's key organises, from any computer.
_ORGANISER = "dicehall-organiser"
_NEW_FILE = click.Path(dir_okay=False, writable=True, path_type=Path)


@click.command()
@click.argument("link", required=False)
@click.option(
    "--create",
    metavar="ID_OR_FILE",
    help="Create a tournament of this variant, or of the rules in a JSON file, and print its link.",
)
@click.option(
    "--format",
    type=click.Choice(["swiss", "round_robin", "same_dice"]),
    help="With --create: how players are paired. Default: swiss.",
)
@click.option("--name", help="The tournament's name.")
@click.option("--description", help="Plain text for its entrants.")
@click.option("--rounds", type=int, help="Number of rounds.")
@click.option(
    "--entry",
    type=click.Choice(["invite", "app", "anyone"]),
    help="Who may enter. Default: invite, or with --students app.",
)
@click.option(
    "--admits",
    type=click.Choice(["people", "bots", "anyone"]),
    help="Whether people, bots or both may enter. Default: anyone.",
)
@click.option(
    "--late-entry/--no-late-entry",
    default=None,
    help="Whether a Swiss takes entries after its start. Default: no.",
)
@click.option("--max-players", type=int, help="The most entrants that it takes.")
@click.option(
    "--pace", type=click.Choice(["live", "correspondence"]), help="Its pace. Default: live."
)
@click.option("--turn-seconds", type=int, help="Time limit for a turn.")
@click.option("--join-seconds", type=int, help="Time limit for joining a round's room.")
@click.option("--pause-seconds", type=int, help="Pause between rounds. Default: 15.")
@click.option("--starts-at", metavar="TIME", help="When it starts. Default: when you start it.")
@click.option("--start-by-hand", is_flag=True, help="Clear the time at which it starts.")
@click.option("--ends-at", metavar="TIME", help="When a same_dice tournament ends.")
@click.option(
    "--players", type=click.IntRange(min=1), help="Start once this many players have entered."
)
@click.option(
    "--students",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Sign in and enter everyone in this CSV file, which has the columns id and name. "
    "It needs an app's API key, and --handout.",
)
@click.option("--handout", type=_NEW_FILE, help="Save each student's token and command here.")
@click.option("--start", is_flag=True, help="Start it now.")
@click.option(
    "--remove",
    metavar="ID",
    multiple=True,
    help="Remove this entrant, or after the start disqualify them. Give their player id or, "
    "with an app's API key, their external id.",
)
@click.option("--finish", is_flag=True, help="End it early, and wait for its end.")
@click.option("--cancel", is_flag=True, help="Cancel it.")
@click.option("--csv", type=_NEW_FILE, help="Save its table here, for a spreadsheet.")
@click.option("--export", type=_NEW_FILE, help="Save its table and all its games here.")
@token_option
@url_option
@api_key_option
def tournament(
    link: str | None,
    create: str | None,
    format: Any,
    start_by_hand: bool,
    players: int | None,
    students: Path | None,
    handout: Path | None,
    start: bool,
    remove: tuple[str, ...],
    finish: bool,
    cancel: bool,
    csv: Path | None,
    export: Path | None,
    token: str | None,
    url: str | None,
    api_key: str | None,
    **terms: Any,
) -> None:
    """Organise a tournament, or follow the one of LINK, with a live table.

    Its organiser starts it by pressing Enter. It goes on by itself if this command is stopped.

    With LINK, a term such as --rounds changes the tournament. If you give the command something
    to do, it does that, prints the table and exits.
    """
    if bool(link) == bool(create):
        raise click.UsageError("Give either a LINK, in quotes, or --create VARIANT.")
    if (link and format) or (create and start_by_hand):
        raise click.UsageError("--format needs --create, and --start-by-hand needs a LINK.")
    if finish and cancel:
        raise click.UsageError("Give --finish or --cancel, but not both.")
    if (students or handout) and not (students and handout and api_key):
        raise click.UsageError("--students, --handout and an app's --api-key go together.")
    _check_files(students, handout, csv, export)
    roster = read_students(students) if students else []
    url, terms = service_url(url, [link] if link else []), given(**terms)
    with Client(url, api_key=api_key, retry_for=120) as service:
        own_token = _keyring.restore_player(url, api_key, token, is_new=False)[1]
        client, may_be_the_app = service.as_player(own_token), bool(api_key and not token)
        if link:
            shown = client.tournament(link)
            if may_be_the_app and shown.entry == "app" and shown.organiser_id != client.identify():
                with contextlib.suppress(Forbidden):
                    client = service.sign_in(_ORGANISER)
            if start_by_hand or terms:
                shown = client.change_tournament(link, start_by_hand=start_by_hand, **terms)
            members = _sign_in(service, roster, shown.admits)
        else:
            terms = ({"entry": "app"} if roster else {}) | terms
            members = _sign_in(service, roster, terms.get("admits"))
            if may_be_the_app and terms.get("entry") == "app":
                client = service.sign_in(_ORGANISER)
            variant = variant_id(client, str(create))
            made = client.create_tournament(variant, format or "swiss", **terms)
            click.echo(link := made.access.link)
            shown = made.tournament
        if shown.commitment:
            click.echo(f"Commitment: {printable(shown.commitment)}")
        if handout:
            _enter(members, client.tournament_link(shown.id), handout)
        for entrant in remove:
            client.remove_entrant(link, _player_id(client, link, entrant))
        for is_asked, act in (
            (start, client.start_tournament),
            (finish, client.finish_tournament),
            (cancel, client.cancel_tournament),
        ):
            if is_asked:
                act(link)
        changes = not create and (terms or start_by_hand or csv or export)
        if (roster or remove or start or changes) and not (finish or players):
            Console().print(_table(client, client.tournament(link)))
        elif not _follow(client, link, players):
            return
        if csv:
            _save(csv, [client.standings_csv(link)])
        if export:
            _save(export, _encoded(client.export_tournament(link)))


def _check_files(*files: Path | None) -> None:
    """Before anything is done that could not be done again."""
    paths = [each.resolve() for each in files if each]
    if len(set(paths)) < len(paths):
        raise click.UsageError("Give a different file for each option.")
    for path in paths:
        if not path.parent.is_dir():
            raise click.UsageError(f"There is no folder {path.parent}.")


def _sign_in(service: Client, roster: list[Student], admits: str | None) -> dict[Student, Client]:
    members = {}
    for student in roster:
        with _naming(student):
            members[student] = service.sign_in(student.id, name=student.name, bot=admits == "bots")
    return members


def _enter(members: dict[Student, Client], link: str, handout: Path) -> None:
    """The handout comes first, so that one who cannot enter costs the others nothing."""
    rows = []
    for student, member in members.items():
        playing = "bot --serve" if member.me().bot else "play"
        command = f'dicehall-client {playing} "{link}" --token {member.token}'
        rows.append((student, str(member.token), command))
    write_handout(handout, rows)
    refusals = []
    for student, member in members.items():
        try:
            with _naming(student):
                member.join_tournament(link)
        except click.ClickException as refusal:
            refusals.append(refusal.message)
    entered = counted(len(members) - len(refusals), "student")
    click.echo(f"Entered {entered}. Send each their own row of {handout}.")
    if refusals:
        raise click.ClickException("\n".join(refusals))


@contextlib.contextmanager
def _naming(student: Student) -> Iterator[None]:
    try:
        yield
    except APIError as refusal:
        raise click.ClickException(f"The student on line {student.line}: {refusal}") from None


def _player_id(client: Client, link: str, typed: str) -> str:
    for row in client.standings(link, limit=None):
        if row.player_id and typed.strip() in (row.player_id, row.external_id):
            return row.player_id
    raise click.ClickException(f"No entrant has the id {typed!r}.")


def _follow(client: Client, link: str, start_with: int | None) -> bool:
    """False if it is interrupted before the end."""
    shown = client.tournament(link)
    can_start = shown.status == "open" and shown.organiser_id == client.identify()
    if can_start and not start_with:
        click.echo("Press Enter to start.")
        threading.Thread(target=_start_on_enter, args=(client, link), daemon=True).start()
    live = Live(console=Console(), auto_refresh=False)
    with contextlib.suppress(KeyboardInterrupt), live:
        for shown in client.follow_tournament(link):
            live.update(_table(client, shown), refresh=True)
            if can_start and start_with and shown.status == "open" and shown.players >= start_with:
                client.start_tournament(link)
    if not live.console.is_terminal:
        # There, the live table's last line is left unended.
        click.echo()
    return shown.status in ("finished", "cancelled")


def _start_on_enter(client: Client, link: str) -> None:
    for _ in sys.stdin:
        try:
            client.start_tournament(link)
            return
        except DicehallError as refusal:
            click.echo(refusal, err=True)


def _table(client: Client, shown: models.Tournament) -> Table:
    stage = f", round {shown.round} of {shown.rounds}" if shown.status == "playing" else ""
    title = Text(f"{printable(shown.name)}: {printable(shown.status)}{stage}")
    table = Table("Rank", "Player", "Points", "Tie-breaks", "Played", "Skill", title=title)
    table.caption = f"{shown.players} entered"
    event, at = ("starts", shown.starts_at) if shown.status == "open" else ("ends", shown.ends_at)
    if at and shown.status in ("open", "playing"):
        table.caption += f", {event} {at.astimezone():%Y-%m-%d %H:%M %Z}"
    for row in client.standings(shown.id, limit=_ROWS):
        name = printable(row.name or (row.player_id or "Erased")[:8])
        name += " (disqualified)" if row.disqualified else " (left)" * row.withdrawn
        ties = ", ".join(f"{each:g}" for each in row.tie_breaks)
        skill = "" if row.skill is None else f"{row.skill:.1f}"
        cells = row.rank, name, f"{row.points:g}", ties, row.played, skill
        table.add_row(*(Text(str(each)) for each in cells))
    return table


def _encoded(lines: Iterable[dict[str, Any]]) -> Iterator[bytes]:
    return (json.dumps(line, separators=(",", ":")).encode() + b"\n" for line in lines)


def _save(path: Path, parts: Iterable[bytes]) -> None:
    """A file that is there stays until the new one is whole."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        with (draft := Path(folder, "draft")).open("wb") as file:
            file.writelines(parts)
        draft.replace(path)
    click.echo(f"Saved {path}.")
