import contextlib

import click

from .._client import Client
from .._errors import Unauthorized
from .._room import Room
from . import keyring
from .drawing import Artist, seat_name
from .options import api_key_option, service_url, url_option
from .table import GameTable, Quit

_RIVALS = ("computer", "friend", "keyboard", "nobody")
_SAVED_GAMES_OFFERED = 9


@click.command()
@click.argument("link", required=False)
@click.option("--variant", help="Start a new game of yatzy, yahtzee or poker-dice.")
@click.option("--against", type=click.Choice(_RIVALS), help="keyboard: take turns at this one.")
@click.option("--level", default="medium", show_default=True, help="easy, medium, hard or expert.")
@click.option("--players", default=2, type=click.IntRange(2, 8), show_default=True)
@click.option("--name", help="Your name at the table.")
@click.option("--token", envvar="DICEHALL_TOKEN", show_envvar=True, help="Default: the saved one.")
@url_option
@api_key_option
def play(
    link: str | None,
    variant: str | None,
    against: str | None,
    level: str,
    players: int,
    name: str | None,
    token: str | None,
    url: str | None,
    api_key: str | None,
) -> None:
    """Play in the terminal: join a friend's LINK, resume a saved game, or start a new one."""
    url = service_url(url, [link] if link else [])
    with _signed_in(url, token, api_key) as client:
        if link:
            room = client.join(link, name=name)
        elif not variant and not against and (saved := _choose_saved(client)):
            room = saved
        else:
            variant = variant or _choose("Game", [each.id for each in client.variants()])
            against = against or _choose("Against", list(_RIVALS))
            room = client.create_room(variant, name=name, seats=_seats(against, level, players))
        artist = Artist(client.variant(room.state.variant.id, room.state.variant.version))
        table = GameTable(
            room, artist, lambda: keyring.note_commitments(url, room.id, room.commitments)
        )
        with contextlib.suppress(Quit, EOFError, KeyboardInterrupt):
            table.run()
            return
        click.echo("\nThe game is saved. Run `dicehall-client play` to come back to it.")


def _seats(against: str, level: str, players: int) -> list[str | dict[str, str]]:
    if against == "nobody":
        return ["player"]
    rival = {"kind": "computer", "difficulty": level}
    if against != "computer":
        rival = {"kind": "open" if against == "friend" else "player"}
    return ["player", *[rival] * (players - 1)]


def _signed_in(url: str, token: str | None, api_key: str | None) -> Client:
    """The player of this token, or else this computer's, who is made anew if they have expired."""
    known = token or keyring.saved_token(url)
    try:
        with Client(url, token=known, api_key=api_key, retry_for=2) as probe:
            probe.identify()
    except Unauthorized as refusal:
        if token or refusal.code != "invalid_token":
            raise
        with Client(url, api_key=api_key, retry_for=2) as probe:
            probe.identify()
    if probe.token and probe.token != known:
        keyring.save_token(url, probe.token)
    return Client(url, token=probe.token, api_key=api_key, retry_for=120)


def _choose_saved(client: Client) -> Room | None:
    games = client.saved_games()[:_SAVED_GAMES_OFFERED]
    if not games:
        return None
    for number, game in enumerate(games, start=1):
        names = ", ".join(seat_name(game, seat) for seat in range(len(game.seats)))
        click.echo(f"{number}. {game.variant.id}, round {game.round}, {game.status}: {names}")
    chosen = click.prompt(
        "Resume which, or 0 for a new game", 1, type=click.IntRange(0, len(games))
    )
    return client.room(games[chosen - 1].id) if chosen else None


def _choose(question: str, answers: list[str]) -> str:
    return str(click.prompt(question, answers[0], type=click.Choice(answers, case_sensitive=False)))
