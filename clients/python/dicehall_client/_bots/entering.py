"""A serving bot's part in a tournament. Its rooms are played like any others."""

import contextlib
from collections.abc import Callable

from .._async.client import AsyncClient
from .._async.room import AsyncRoom
from .._errors import Conflict
from .._names import printable
from .host import outlasting


async def begin_each_game(client: AsyncClient, link: str, report: Callable[[str], None]) -> None:
    """On the same dice, where no invitation comes."""
    while True:
        async with outlasting("Cannot play in the tournament"):
            async with contextlib.aclosing(client.follow_tournament(link)) as changes:
                async for tournament in changes:
                    if tournament.status != "open":
                        break
            with contextlib.suppress(Conflict):
                while True:
                    await _until_over(await client.play_tournament(link))
            report(f"No games are left to play in {printable(tournament.name)}.")
            return


async def _until_over(room: AsyncRoom) -> None:
    async with contextlib.aclosing(room.events()) as messages:
        async for _ in messages:
            if not room.state.turn:
                return
