import importlib
import sys
from pathlib import Path

import click

from .._bots import Strategy, run_bot
from .._client import Client
from .options import api_key_option, service_url, url_option


@click.command()
@click.argument("links", nargs=-1, metavar="[LINK]...")
@click.option("--create", metavar="VARIANT", help="Open a room, and print its link.")
@click.option(
    "--against",
    default="open",
    metavar="LEVEL",
    help="With --create: play the computer at this level, and not whoever joins.",
)
@click.option(
    "--strategy",
    default="dicehall_client:simple_strategy",
    metavar="MODULE:FUNCTION",
    show_default=True,
    help="A function from a room to a move.",
)
@click.option(
    "--rounds", default=1, type=click.IntRange(min=0), show_default=True, help="0 for no limit."
)
@click.option("--name", default="Bot", show_default=True)
@click.option("--token", envvar="DICEHALL_TOKEN", show_envvar=True, help="Default: a new player.")
@url_option
@api_key_option
def bot(
    links: tuple[str, ...],
    create: str | None,
    against: str,
    strategy: str,
    rounds: int,
    name: str,
    token: str | None,
    url: str | None,
    api_key: str | None,
) -> None:
    """Run a bot in the room of each LINK, or in a new one, and print its tally."""
    if bool(links) == bool(create):
        raise click.UsageError("Give either a LINK, in quotes, or --create VARIANT.")
    choose, url = _load(strategy), service_url(url, links)
    if create:
        with Client(url, token=token, api_key=api_key, retry_for=5) as client:
            room = client.create_room(
                create, name=name, seats=["player", against], computer_delay_ms=0
            )
            links, token = (room.id,), client.token
            click.echo(room.link)
    click.echo(
        run_bot(
            choose,
            links,
            rounds=rounds or None,
            name=name,
            token=token,
            base_url=url,
            api_key=api_key,
        )
    )


def _load(strategy: str) -> Strategy:
    module, _, function = strategy.partition(":")
    sys.path.insert(0, str(Path.cwd()))
    try:
        choose: Strategy = getattr(importlib.import_module(module.removesuffix(".py")), function)
    except (ImportError, AttributeError, ValueError, TypeError) as error:
        raise click.UsageError(f"--strategy takes MODULE:FUNCTION. {error}.") from None
    if not callable(choose):
        raise click.UsageError(f"{strategy} is not a function.")
    return choose
