"""The commands that find and govern players. Each acts as a moderator."""

from typing import Any

import click

from dicehall.app.services import Services
from dicehall.features.exports.shapes import ExportEnd
from dicehall.features.moderation.moderation import GovernedPlayer, Moderation, PlayerChange
from dicehall.features.moderation.permissions import OPERATOR
from dicehall.features.moderation.players import GovernPlayerRequest, check_reason
from dicehall.http.decoding import decode_body
from dicehall.http.metadata import metadata_in
from dicehall.http.times import read_time_ms
from dicehall_engine.names import check_person_name

from .running import (
    after_option,
    columns,
    echo_json,
    echo_page,
    echo_table,
    json_option,
    limit_option,
    run,
    store_options,
)

_row_of = columns("id name bot app external_id ranked banned_until ban_reason")
_player_argument = click.argument("player_id")


@click.command()
@click.option("--name", help="A part of it, in any letter case.")
@click.option("--external-id", help="Exactly.")
@click.option("--app", help="Only this app's.")
@limit_option
@after_option
@json_option
@store_options
def players(
    name: str | None,
    external_id: str | None,
    app: str | None,
    limit: int,
    after: str | None,
    as_json: bool,
    **stores: Any,
) -> None:
    """List the players who have a name, an app or a game."""

    async def find(services: Services) -> tuple[list[GovernedPlayer], str | None]:
        moderation, by = services[Moderation], OPERATOR.as_app(app)
        if external_id:
            return await moderation.players_known_as(by, external_id, name), None
        return await moderation.players(by, name, after, limit)

    echo_page(*run(find, stores), as_json, _row_of)


@click.command()
@_player_argument
@json_option
@store_options
def show_player(player_id: str, as_json: bool, **stores: Any) -> None:
    """Show one player."""
    _echo(run(lambda services: services[Moderation].player(OPERATOR, player_id), stores), as_json)


@click.command()
@_player_argument
@click.option("--name", help="It also replaces the old one on their seats and games.")
@click.option("--metadata", metavar="JSON")
@click.option("--app-metadata", metavar="JSON")
@click.option("--ranked/--unranked", default=None, help="Whether they are on the leaderboards.")
@json_option
@store_options
def change_player(
    player_id: str,
    name: str | None,
    metadata: str | None,
    app_metadata: str | None,
    ranked: bool | None,
    as_json: bool,
    **stores: Any,
) -> None:
    """Rename a player, set their metadata, or keep them off the leaderboards."""

    async def change(services: Services) -> GovernedPlayer:
        checked = None if name is None else check_person_name(name) or ""
        wanted = PlayerChange(checked, _metadata(metadata), _metadata(app_metadata), ranked)
        return await services[Moderation].change(OPERATOR, player_id, wanted)

    _echo(run(change, stores), as_json)


@click.command()
@_player_argument
@json_option
@store_options
def delete_player(player_id: str, as_json: bool, **stores: Any) -> None:
    """Erase a player, who leaves all their rooms."""
    run(lambda services: services[Moderation].erase(OPERATOR, player_id), stores)
    _echo_done(f"Player {player_id} is erased.", as_json)


@click.command()
@_player_argument
@click.option("--reason", required=True, help="The player is shown it.")
@click.option("--until", metavar="DATE_OR_TIME", help="Default: for ever.")
@json_option
@store_options
def ban(player_id: str, reason: str, until: str | None, as_json: bool, **stores: Any) -> None:
    """Ban a player, who resigns their rounds and can then only read, export and erase."""

    async def do_ban(services: Services) -> GovernedPlayer:
        terms = check_reason(reason), read_time_ms("--until", until)
        return await services[Moderation].ban(OPERATOR, player_id, *terms)

    _echo(run(do_ban, stores), as_json)


@click.command()
@click.argument("player_id", required=False)
@click.option(
    "--user",
    type=(str, str),
    metavar="APP EXTERNAL_ID",
    help="In place of PLAYER_ID, for someone who was erased while banned.",
)
@json_option
@store_options
def unban(
    player_id: str | None, user: tuple[str, str] | None, as_json: bool, **stores: Any
) -> None:
    """Lift a ban."""
    if player_id and not user:
        run(lambda services: services[Moderation].lift_ban(OPERATOR, player_id), stores)
    elif user and not player_id:
        run(lambda services: services[Moderation].lift_ban_of_user(OPERATOR, *user), stores)
    else:
        raise click.UsageError("Give either PLAYER_ID or --user.")
    _echo_done("They are not banned.", as_json)


@click.command()
@_player_argument
@store_options
def export_player(player_id: str, **stores: Any) -> None:
    """Print a player's export, which is lines of JSON."""

    async def export(services: Services) -> None:
        async for line in await services[Moderation].export(OPERATOR, player_id):
            echo_json(line, indent=-1)
        if not isinstance(line, ExportEnd):
            raise click.ClickException("The export was cut short. Try again.")

    run(export, stores)


@click.command()
@click.argument("app")
@json_option
@store_options
def end_tokens(app: str, as_json: bool, **stores: Any) -> None:
    """End every token of an app's players, as after a leaked key."""

    async def end(services: Services) -> int:
        return await services[Moderation].end_tokens(OPERATOR.as_app(app))

    _echo_done(f"Players whose tokens have ended: {run(end, stores)}.", as_json)


def _metadata(text: str | None) -> str | None:
    if text is None:
        return None
    body = b'{"metadata": %b}' % text.encode()
    decode_body(body, GovernPlayerRequest)
    return metadata_in(body)


def _echo(player: GovernedPlayer, as_json: bool) -> None:
    if as_json:
        echo_json(player)
    else:
        echo_table([_row_of(player)])


def _echo_done(text: str, as_json: bool) -> None:
    if as_json:
        echo_json({"done": text})
    else:
        click.echo(text)


COMMANDS = [
    players,
    show_player,
    change_player,
    delete_player,
    ban,
    unban,
    export_player,
    end_tokens,
]
