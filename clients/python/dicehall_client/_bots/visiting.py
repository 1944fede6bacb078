"""A bot that plays the rooms it is given, and then stops."""

import asyncio
import contextlib
from collections.abc import Iterable

from .. import models
from .._arguments import DEFAULT_URL
from .._async.client import AsyncClient
from .._async.room import AsyncRoom
from .._errors import Conflict, Forbidden
from .._links import parse_link
from .moves import Strategy, is_to_blame, make_move, start_if_possible
from .tally import Tally, tally_of


def run_bot(
    strategy: Strategy,
    links: str | Iterable[str],
    *,
    rounds: int | None = 1,
    name: str | None = None,
    token: str | None = None,
    base_url: str | None = None,
    api_key: str | None = None,
) -> Tally:
    """Join each link's room and play them all at once, as one player. See `play_bot`.

    The service is the one that the links name, unless `base_url` is given.
    """
    links = [links] if isinstance(links, str) else list(links)
    services = {base_url or parse_link(link).api or DEFAULT_URL for link in links}
    if len(services) != 1:
        raise ValueError("Give one link or more, all to the same service.")

    async def play_all() -> Tally:
        async with AsyncClient(services.pop(), token=token, api_key=api_key) as pool:
            client = pool if token else await pool.sign_in(bot=True)
            rooms = [await client.join(link, name=name) for link in links]
            games = (play_bot(strategy, room, rounds=rounds) for room in rooms)
            return sum(await asyncio.gather(*games), Tally())

    return asyncio.run(play_all())


async def play_bot(strategy: Strategy, room: AsyncRoom, *, rounds: int | None = 1) -> Tally:
    """Play the room's seats until `rounds` are over, or with None for as long as others will.

    The strategy is asked only when dice are showing. As host, the bot starts the game when it can.
    It stops early if someone declines a rematch or leaves, or if its seat or the room is gone.
    If someone has left, it leaves too.
    """
    bot = _Bot(strategy, room, rounds)
    async with contextlib.aclosing(room.events()) as messages:
        async for _ in messages:
            if not await bot.act():
                break
    return sum(bot.results.values(), Tally())


class _Bot:
    def __init__(self, strategy: Strategy, room: AsyncRoom, rounds: int | None) -> None:
        self._strategy = strategy
        self._room = room
        self._rounds = rounds
        self._seats = room.seats
        self._first_round = room.state.round + (room.state.result is not None)
        self.results: dict[int, Tally] = {}

    async def act(self) -> bool:
        """Do all that is the bot's to do now, and tell whether to go on."""
        room = self._room
        while True:
            state = room.state
            if state.result and state.round >= self._first_round:
                self.results[state.round] = tally_of(state.result, self._seats)
            if state.status == "closed" or not room.seats:
                return False
            try:
                if room.is_my_turn:
                    await make_move(self._strategy, room)
                elif state.status == "playing":
                    return True
                elif self._has_finished(state):
                    with contextlib.suppress(Conflict):
                        # In a lobby, a seat that is kept would have the next guest wait for ever.
                        await (room.leave() if state.status == "lobby" else room.rematch(False))
                    return False
                elif not await self._get_going(state):
                    return True
            except (Conflict, Forbidden) as refusal:
                if await is_to_blame(room, state, refusal):
                    raise

    def _has_finished(self, state: models.Room) -> bool:
        declined = any(seat.wants_rematch is False for seat in state.seats)
        deserted = declined or state.status == "lobby"
        return len(self.results) == self._rounds or (bool(self.results) and deserted)

    async def _get_going(self, state: models.Room) -> bool:
        """Vote or start, if that is possible, and tell whether it was."""
        room = self._room
        with contextlib.suppress(Conflict):
            if state.status == "finished" and not state.seats[room.seats[0]].wants_rematch:
                await room.rematch()
                return True
        return await start_if_possible(room)
