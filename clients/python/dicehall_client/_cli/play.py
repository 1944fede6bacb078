import contextlib
from collections.abc import Iterator
from functools import partial

import click

from .. import Client, Room, _keyring, models
from .._errors import Conflict, Forbidden
from .._links import find_tournament_link
from .._names import printable, seat_names
from .._words import counted
from .drawing import rating_note, seat_name
from .options import (
    api_key_option,
    new_player_option,
    refuse_two_players,
    service_url,
    token_option,
    url_option,
)
from .table import GameTable, Quit
from .variants import variant_id

_RIVALS = ("computer", "friend", "stranger", "keyboard", "nobody")
_SAVED_GAMES_OFFERED = 9
_CODE_LENGTH = 6


@click.command()
@click.argument("link", required=False)
@click.option(
    "--variant",
    metavar="ID_OR_FILE",
    help="Start a new game of a variant, such as yatzy, or of the rules in a JSON file.",
)
@click.option(
    "--against",
    type=click.Choice(_RIVALS),
    help="Whom to play. A stranger is found for you; keyboard means taking turns here.",
)
@click.option(
    "--level",
    default="medium",
    show_default=True,
    help="The computer's level: easy, medium, hard or expert.",
)
@click.option(
    "--players", default=2, type=click.IntRange(2, 8), show_default=True, help="Number of seats."
)
@click.option(
    "--option",
    "house_rules",
    multiple=True,
    metavar="NAME=VALUE",
    help="A house rule, such as joker=free.",
)
@click.option(
    "--daily", is_flag=True, help="Play today's daily game, which has the same dice for everyone."
)
@click.option("--name", help="Your name in the room.")
@token_option
@new_player_option
@url_option
@api_key_option
def play(
    link: str | None,
    variant: str | None,
    against: str | None,
    level: str,
    players: int,
    house_rules: tuple[str, ...],
    daily: bool,
    name: str | None,
    token: str | None,
    new_player: bool,
    url: str | None,
    api_key: str | None,
) -> None:
    """Play in the terminal. LINK is a link to a room or a tournament, or a short code.

    With no LINK, it resumes a saved game or starts a new one. A .json file of rules may stand
    in its place.
    """
    if link and not variant and link.lower().endswith(".json"):
        link, variant = None, link
    if daily and (link or against or house_rules):
        raise click.UsageError("--daily takes only --variant.")
    is_code = link is not None and sum(map(str.isalnum, link)) == _CODE_LENGTH
    url, options = (
        service_url(url, [link] if link and not is_code else []),
        _house_rules(house_rules),
    )
    refuse_two_players(token, new_player)
    _, token = _keyring.restore_player(url, api_key, token, new_player)
    with Client(url, token=token, api_key=api_key, retry_for=120) as client:
        if daily or (link and find_tournament_link(link)):
            if name:
                client.change_me(name=name)
            for room in _tournament_rooms(client, link or client.daily(variant or "yatzy").id):
                if not _sit_down(client, url, room):
                    return
            return
        if link:
            room = client.join_by_code(link, name=name) if is_code else client.join(link, name=name)
        elif not (variant or against or options) and (saved := _choose_saved(client)):
            room = saved
        else:
            variant = variant_id(client, variant) if variant else _choose_variant(client)
            against = against or _choose("Against", list(_RIVALS))
            if against != "stranger":
                seats = _seats(against, level, players)
                room = client.create_room(variant, name=name, seats=seats, options=options)
            elif options:
                raise click.UsageError("Strangers play by the usual rules. Leave out --option.")
            else:
                click.echo("Looking for an opponent. Ctrl-C stops.")
                room = client.find_match(variant, name=name, players=players, opponents="anyone")
                click.echo(f"At the table: {_names(room.state)}")
                click.echo(
                    f"You are {seat_name(room.state, room.seats[0])}. {rating_note(room.state)}"
                )
        _sit_down(client, url, room)


def _sit_down(client: Client, url: str, room: Room) -> bool:
    """False if the player has quit."""
    rules = room.state.variant
    describe = partial(client.variant, rules.id, rules.version, options=rules.options)
    table = GameTable(
        room, describe, lambda: _keyring.note_commitments(url, room.id, room.commitments)
    )
    with contextlib.suppress(Quit, EOFError, KeyboardInterrupt):
        table.run()
        return True
    click.echo("\nThe game is saved. Run `dicehall-client play` to come back to it.")
    return False


def _tournament_rooms(client: Client, link: str) -> Iterator[Room]:
    """Each in turn, and then the player's place."""
    entered, player, played = client.join_tournament(link), client.identify(), set[str]()
    click.echo(f"You are in {printable(entered.name)}. Ctrl-C stops waiting for a game.")
    for shown in client.follow_tournament(link):
        if shown.status == "playing" and shown.format == "same_dice":
            with contextlib.suppress(Conflict):
                while True:
                    yield client.play_tournament(link)
            break
        for pairing in client.pairings(link):
            is_own = player in pairing.players and not pairing.points
            if is_own and pairing.room_id and pairing.room_id not in played:
                played.add(pairing.room_id)
                with contextlib.suppress(Conflict, Forbidden):
                    yield client.join(pairing.room_id)
    (row,) = client.standings(link, around=player, limit=1)
    among = client.tournament(link).players
    click.echo(f"You have {counted(row.points, 'point')}, and rank {row.rank} of {among}.")


def _seats(against: str, level: str, players: int) -> list[str | dict[str, str]]:
    if against == "nobody":
        return ["player"]
    rival = {"kind": "computer", "difficulty": level}
    if against != "computer":
        rival = {"kind": "open" if against == "friend" else "player"}
    return ["player", *[rival] * (players - 1)]


def _house_rules(typed: tuple[str, ...]) -> dict[str, str]:
    if not all("=" in each for each in typed):
        raise click.UsageError("--option takes NAME=VALUE, such as joker=free.")
    return dict(each.split("=", 1) for each in typed)


def _choose_saved(client: Client) -> Room | None:
    games = (client.invitations() + client.saved_games())[:_SAVED_GAMES_OFFERED]
    if not games:
        return None
    for number, game in enumerate(games, start=1):
        summary = f"{game.variant.id}, round {game.round}, {game.status}"
        click.echo(f"{number}. {summary}: {_names(game)}")
    chosen = click.prompt(
        "Resume which, or 0 for a new game", 1, type=click.IntRange(0, len(games))
    )
    return _enter(client, games[chosen - 1]) if chosen else None


def _choose_variant(client: Client) -> str:
    return _choose("Game", [each.id for each in client.variants(all=True)])


def _names(game: models.Room) -> str:
    return printable(", ".join(seat_names(game)))


def _enter(client: Client, game: models.Room) -> Room:
    is_invitation = any(seat.reserved_for == client.identify() for seat in game.seats)
    return client.join(game.id) if is_invitation else client.room(game.id)


def _choose(question: str, answers: list[str]) -> str:
    return str(click.prompt(question, answers[0], type=click.Choice(answers, case_sensitive=False)))
