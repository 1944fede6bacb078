"""A bot that stays online, and plays whoever invites it."""

import asyncio
import inspect
import threading
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import Future
from functools import partial
from os import PathLike
from pathlib import Path

from .. import models
from .._arguments import DEFAULT_URL, Pace
from .._async.client import AsyncClient
from .._errors import BadRequest, NotFound
from .._keyring import restore_player
from .archive import Archive
from .entering import begin_each_game
from .host import Host, outlasting
from .moves import Move, Strategy
from .seeking import Seeker
from .sitting import log


def serve_bot(
    strategy: Strategy,
    base_url: str = DEFAULT_URL,
    *,
    name: str = "Bot",
    token: str | None = None,
    new_player: bool = False,
    api_key: str | None = None,
    seek: str | Sequence[str] | None = None,
    pace: Pace = "live",
    variants: str | Sequence[str] | None = None,
    at_once: int = 20,
    save: str | PathLike[str] | None = None,
    tournaments: Sequence[str] = (),
) -> None:
    """Print the bot's player id, and `keep_playing` with a line for each round, until interrupted.

    Unless a `token` is given, it is the same declared bot each time, for each service and name.
    `new_player` sets that one aside for a new one.
    """
    player_id, token = restore_player(base_url, api_key, token, new_player, bot_name=name)
    say = partial(print, flush=True)
    say(f"{name} is online as player {player_id}")

    async def serve() -> None:
        async with AsyncClient(base_url, token=token, api_key=api_key) as client:
            await keep_playing(
                strategy,
                client,
                seek=seek,
                pace=pace,
                variants=variants,
                at_once=at_once,
                save=save,
                tournaments=tournaments,
                report=say,
            )

    asyncio.run(serve())


async def keep_playing(
    strategy: Strategy,
    client: AsyncClient,
    *,
    seek: str | Sequence[str] | None = None,
    pace: Pace = "live",
    variants: str | Sequence[str] | None = None,
    at_once: int = 20,
    save: str | PathLike[str] | None = None,
    tournaments: Sequence[str] = (),
    report: Callable[[str], None] = log.info,
) -> None:
    """Accept invitations and rematches, and play all of the client's rooms, until cancelled.

    With `seek`, it also looks for games of those variants in turn, at this `pace`. With `variants`,
    it declines any that it neither names nor seeks. It enters the `tournaments` of these links.
    `report` gets a line for each round. A strategy that is not `async` runs in a thread. If it
    fails, that is logged, and the bot resigns. On the same dice, its exception is raised instead,
    and the game waits.
    """
    archive = Archive(Path(save), await client.identify()) if save else None
    sought, named = await _variant_ids(client, seek), await _variant_ids(client, variants)
    seeker, accepted = Seeker(client, sought, pace), named and named + sought
    host = Host(_in_threads(strategy), client, seeker, accepted, at_once, archive, report)
    try:
        for link in [tournaments] if isinstance(tournaments, str) else tournaments:
            if (await client.join_tournament(link)).format == "same_dice":
                host.run(begin_each_game(client, link, report))
        await host.serve()
    finally:
        await host.stop()


async def _variant_ids(client: AsyncClient, typed: str | Sequence[str] | None) -> list[str]:
    """Each text may list several with commas. Letter case and separators do not matter."""
    text = typed if isinstance(typed, str) else ",".join(typed or ())
    names = [name.strip() for name in text.split(",") if name.strip()]
    return [await _variant_id(client, name) for name in names]


async def _variant_id(client: AsyncClient, name: str) -> str:
    while True:
        async with outlasting("Cannot look up the variant"):
            try:
                return (await client.variant(name)).id
            except NotFound as refusal:
                advice = f"{name!r}: {refusal.detail}"
                raise BadRequest(400, "unknown_variant", advice, None) from None


def _in_threads(strategy: Strategy) -> Strategy:
    def think(room: models.Room, answer: Future[Move | Awaitable[Move]]) -> None:
        if answer.set_running_or_notify_cancel():
            try:
                answer.set_result(strategy(room))
            except BaseException as error:
                answer.set_exception(error)

    async def choose(room: models.Room) -> Move:
        answer: Future[Move | Awaitable[Move]] = Future()
        # A pool's threads would keep the program from stopping while a strategy is stuck.
        threading.Thread(target=think, args=(room, answer), daemon=True).start()
        move = await asyncio.wrap_future(answer)
        return await move if inspect.isawaitable(move) else move

    return choose
