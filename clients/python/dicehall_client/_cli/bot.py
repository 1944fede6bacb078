import contextlib
import importlib
import signal
import sys
from pathlib import Path

import click

from .. import Client, DicehallError, Room, run_bot, serve_bot
from .._arguments import Pace
from .._bots.moves import Strategy
from .._links import find_tournament_link
from .options import api_key_option, new_player_option, refuse_two_players, service_url, url_option


@click.command()
@click.argument("links", nargs=-1, metavar="[LINK]...")
@click.option(
    "--create", metavar="VARIANT", help="Create a room of this variant, and print its link."
)
@click.option(
    "--against",
    default="open",
    metavar="LEVEL",
    help="With --create: play the computer at this level, instead of whoever joins.",
)
@click.option(
    "--strategy",
    default="dicehall_client:simple_strategy",
    metavar="MODULE:FUNCTION",
    show_default=True,
    help="The function that is given a room and returns a move.",
)
@click.option(
    "--rounds",
    default=1,
    type=click.IntRange(min=0),
    show_default=True,
    help="Stop after this many rounds. With 0, there is no limit.",
)
@click.option("--serve", is_flag=True, help="Stay online, and play whoever invites the bot.")
@click.option(
    "--seek",
    metavar="VARIANT",
    multiple=True,
    help="With --serve: also look for opponents. Several variants are sought in turn.",
)
@click.option(
    "--pace",
    type=click.Choice(["live", "correspondence"], case_sensitive=False),
    help="With --seek: the pace of those games. Default: live.",
)
@click.option(
    "--variants",
    metavar="VARIANT,...",
    multiple=True,
    help="With --serve: accept invitations only for these variants and those of --seek.",
)
@click.option(
    "--at-once",
    default=20,
    type=click.IntRange(min=1),
    show_default=True,
    help="With --serve: the maximum number of concurrent games.",
)
@click.option(
    "--save",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="With --serve: append each finished round to this file.",
)
@click.option("--name", default="Bot", show_default=True, help="The bot's name.")
@click.option(
    "--token",
    envvar="DICEHALL_TOKEN",
    show_envvar=True,
    help="The bot's token. Default: a new player, or with --serve the saved one.",
)
@new_player_option
@url_option
@api_key_option
def bot(
    links: tuple[str, ...],
    create: str | None,
    against: str,
    strategy: str,
    rounds: int,
    serve: bool,
    seek: tuple[str, ...],
    pace: Pace | None,
    variants: tuple[str, ...],
    at_once: int,
    save: Path | None,
    name: str,
    token: str | None,
    new_player: bool,
    url: str | None,
    api_key: str | None,
) -> None:
    """Run a bot in the room of each LINK, in a new one, or for whoever invites it.

    With --serve, each LINK is a tournament for it to enter.
    """
    if bool(links and not serve) + bool(create) + serve != 1:
        raise click.UsageError("Give either a LINK, in quotes, or --create VARIANT, or --serve.")
    if any(bool(find_tournament_link(link)) != serve for link in links):
        raise click.UsageError("A tournament's LINK needs --serve, and a room's cannot have it.")
    if (seek or variants or save or new_player) and not serve:
        raise click.UsageError("--seek, --variants, --save and --new-player need --serve.")
    if pace and not seek:
        raise click.UsageError("--pace needs --seek.")
    refuse_two_players(token, new_player)
    choose, url = _load(strategy), service_url(url, links)
    if serve:
        # A script's background job starts with SIGINT ignored, and SIGTERM must still stop it.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
        with contextlib.suppress(KeyboardInterrupt):
            serve_bot(
                choose,
                url,
                name=name,
                token=token,
                api_key=api_key,
                new_player=new_player,
                seek=seek,
                pace=pace or "live",
                variants=variants,
                at_once=at_once,
                save=save,
                tournaments=links,
            )
        return
    with contextlib.ExitStack() as stack:
        if create:
            client = stack.enter_context(Client(url, token=token, api_key=api_key, retry_for=5))
            host = client if token else client.sign_in(bot=True)
            room = host.create_room(
                create, name=name, seats=["player", against], computer_delay_ms=0
            )
            links, token = (room.id,), host.token
            click.echo(room.link)
            if against == "open":
                stack.callback(_leave, room)
        options = {"name": name, "token": token, "base_url": url, "api_key": api_key}
        click.echo(run_bot(choose, links, rounds=rounds or None, **options))


def _leave(room: Room) -> None:
    """Or a guest would wait for a host who has gone."""
    with contextlib.suppress(DicehallError):
        room.refresh()
        room.leave()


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
