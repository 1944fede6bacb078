"""What the commands share: finding the service and the player."""

from collections.abc import Sequence

import click

from .._arguments import DEFAULT_URL
from .._links import find_tournament_link, parse_link

url_option = click.option(
    "--url",
    envvar="DICEHALL_URL",
    show_envvar=True,
    help=f"URL of the service. Default: that of the link, or {DEFAULT_URL}.",
)
api_key_option = click.option(
    "--api-key",
    envvar="DICEHALL_API_KEY",
    show_envvar=True,
    help="API key, if the service requires one.",
)
token_option = click.option(
    "--token",
    envvar="DICEHALL_TOKEN",
    show_envvar=True,
    help="Your player's token. Default: the saved one.",
)
new_player_option = click.option(
    "--new-player",
    is_flag=True,
    help="Create and save a new player. The one that was saved is set aside.",
)


def refuse_two_players(token: str | None, new_player: bool) -> None:
    if token and new_player:
        raise click.UsageError("--new-player cannot go with --token or DICEHALL_TOKEN.")


def service_url(url: str | None, links: Sequence[str]) -> str:
    try:
        named = {(find_tournament_link(link) or parse_link(link)).api for link in links} - {None}
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    if not url and len(named) > 1:
        raise click.UsageError("The links must all lead to the same service.")
    chosen = url or next(iter(named), None) or DEFAULT_URL
    if not chosen.startswith(("http://", "https://")):
        raise click.UsageError("The service's URL must begin with http:// or https://.")
    return chosen.rstrip("/")
