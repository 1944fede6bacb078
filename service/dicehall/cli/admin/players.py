"""The commands that find and govern players. Each acts as a moderator."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from dicehall_engine.names import check_person_name

from .running import (
    admin_command,
    columns,
    echo_item,
    echo_json,
    echo_page,
    json_option,
    operator,
    page_options,
)

if TYPE_CHECKING:
    from dicehall.app.features import Services

_row_of = columns("id name bot app external_id ranked banned_until ban_reason")


@admin_command
@click.option("--name", help="List only players whose name contains this, in any letter case.")
@click.option("--external-id", help="List only players with exactly this external id.")
@click.option("--app", help="List only this app's players.")
@page_options
async def players(
    services: Services,
    name: str | None,
    external_id: str | None,
    app: str | None,
    limit: int,
    after: str | None,
    as_json: bool,
) -> None:
    """List the players who have a name, an app or a game."""
    moderation, by = services.moderation, operator(app)
    if external_id:
        echo_page(await moderation.players_known_as(by, external_id, name), None, as_json, _row_of)
    else:
        echo_page(*await moderation.players(by, name, after, limit), as_json, _row_of)


@admin_command
@click.argument("player_id")
@json_option
async def show_player(services: Services, player_id: str, as_json: bool) -> None:
    """Show one player."""
    echo_item(await services.moderation.player(operator(), player_id), as_json, _row_of)


@admin_command
@click.argument("player_id")
@click.option("--name", help="A new name, which also replaces the old one in rooms and games.")
@click.option("--metadata", metavar="JSON", help="Replace the player's own metadata.")
@click.option("--app-metadata", metavar="JSON", help="Replace the metadata that their app keeps.")
@click.option("--ranked/--unranked", default=None, help="Show or hide them on the leaderboards.")
@json_option
async def change_player(
    services: Services,
    player_id: str,
    name: str | None,
    metadata: str | None,
    app_metadata: str | None,
    ranked: bool | None,
    as_json: bool,
) -> None:
    """Rename a player, set their metadata, or keep them off the leaderboards."""
    from dicehall.features.moderation.moderation import PlayerChange

    checked = None if name is None else check_person_name(name) or ""
    change = PlayerChange(checked, _metadata(metadata), _metadata(app_metadata), ranked)
    echo_item(await services.moderation.change(operator(), player_id, change), as_json, _row_of)


@admin_command
@click.argument("player_id")
@json_option
async def delete_player(services: Services, player_id: str, as_json: bool) -> None:
    """Erase a player, who leaves all their rooms."""
    await services.moderation.erase(operator(), player_id)
    _echo_done(f"Player {player_id} is erased.", as_json)


@admin_command
@click.argument("player_id")
@click.option("--reason", required=True, help="Why they are banned. The player is shown this.")
@click.option("--until", metavar="DATE_OR_TIME", help="When the ban ends. Default: never.")
@json_option
async def ban(
    services: Services, player_id: str, reason: str, until: str | None, as_json: bool
) -> None:
    """Ban a player, who resigns their rounds and can then only read, export and erase."""
    from dicehall.features.moderation.players import check_reason
    from dicehall.http.times import read_time_ms

    terms = check_reason(reason), read_time_ms("--until", until)
    echo_item(await services.moderation.ban(operator(), player_id, *terms), as_json, _row_of)


@admin_command
@click.argument("player_id", required=False)
@click.option(
    "--user",
    type=(str, str),
    metavar="APP EXTERNAL_ID",
    help="Use this instead of PLAYER_ID for someone who was erased while banned.",
)
@json_option
async def unban(
    services: Services, player_id: str | None, user: tuple[str, str] | None, as_json: bool
) -> None:
    """Lift a ban."""
    if player_id and not user:
        await services.moderation.lift_ban(operator(), player_id)
    elif user and not player_id:
        await services.moderation.lift_ban_of_user(operator(), *user)
    else:
        raise click.UsageError("Give either PLAYER_ID or --user.")
    _echo_done("They are not banned.", as_json)


@admin_command
@click.argument("player_id")
async def export_player(services: Services, player_id: str) -> None:
    """Print all of a player's data, as JSON Lines."""
    from dicehall.features.exports.shapes import ExportEnd

    async for line in await services.moderation.export(operator(), player_id):
        echo_json(line, indent=-1)
    if not isinstance(line, ExportEnd):
        raise click.ClickException("The export was cut short. Try again.")


@admin_command
@click.argument("app")
@json_option
async def end_tokens(services: Services, app: str, as_json: bool) -> None:
    """Revoke every token of an app's players, such as after its API key has leaked."""
    count = await services.moderation.end_tokens(operator(app))
    _echo_done(f"Players whose tokens have ended: {count}.", as_json)


def _metadata(text: str | None) -> str | None:
    from dicehall.features.moderation.players import GovernPlayerRequest
    from dicehall.http.decoding import decode_body
    from dicehall.http.metadata import metadata_in

    if text is None:
        return None
    body = b'{"metadata": %b}' % text.encode()
    decode_body(body, GovernPlayerRequest)
    return metadata_in(body)


def _echo_done(text: str, as_json: bool) -> None:
    if as_json:
        echo_json({"done": text})
    else:
        click.echo(text)
