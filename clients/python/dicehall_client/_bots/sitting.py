"""A serving bot in one room, for one round."""

import asyncio
import logging
import time
from collections.abc import Callable

from .. import models
from .._async.room import AsyncRoom
from .._errors import BadRequest, Conflict, DicehallError, Forbidden, NotFound, Unauthorized
from .archive import Archive
from .moves import Strategy, is_to_blame, make_move, start_if_possible
from .tally import line_for

log = logging.getLogger("dicehall_client")

# Reading a room counts as being connected for 30 seconds, and needs no stream of its own.
_PRESENCE_SECONDS = 10
_RETRY_SECONDS = 2
_IDLE_SECONDS = 600
# In this scheme of dice nobody is kept waiting, and a game that is resigned cannot be played again.
_SAME_DICE = 2


class _StrategyFailed(Exception):
    """It carries an error past the handling of outages, which might take it for one."""

    def __init__(self, error: Exception) -> None:
        self.error = error


class Sitting:
    def __init__(
        self,
        room: AsyncRoom,
        strategy: Strategy,
        archive: Archive | None,
        report: Callable[[str], None],
    ) -> None:
        self.room = room
        self._strategy = strategy
        self._archive = archive
        self._report = report
        self._seats = room.seats
        self._round = room.state.round + (room.state.result is not None)
        """The first round that is still to be reported."""
        self._news = asyncio.Event()
        self._news_at = time.monotonic()
        self._is_stale = False

    @property
    def takes_a_place(self) -> bool:
        """A room that others have left standing must not keep the bot from all other games."""
        return time.monotonic() - self._news_at < _IDLE_SECONDS

    def hear(self, state: models.Room) -> None:
        if state.version > self.room.state.version:
            self._news_at = time.monotonic()
        self.room._observe(state)
        self._news.set()

    def doubt(self) -> None:
        """Have the room read again."""
        self._is_stale = True
        self._news.set()

    async def play(self) -> bool:
        """Until the round is over or needs no bot. Tell whether the room is still there."""
        while True:
            try:
                await self._play()
                return True
            except _StrategyFailed as failure:
                raise failure.error from failure.error.__cause__
            except (NotFound, Forbidden):
                return False
            except Unauthorized:
                raise
            except DicehallError as error:
                log.warning("Room %s: %s", self.room.id, error)
                await asyncio.sleep(_RETRY_SECONDS)

    async def _play(self) -> None:
        room = self.room
        await room.refresh()
        if is_invited(room):
            await room._join()
        elif room.state.status == "finished" and room.state.round < self._round and needs_bot(room):
            await room.rematch()
        while True:
            self._news.clear()
            if self._is_stale:
                self._is_stale = False
                await room.refresh()
            if self._archive:
                await self._archive.keep_rounds_of(room)
            self._report_result()
            # A rematch waits for a place like any other game.
            if room.state.status == "finished" or not needs_bot(room):
                return
            if room.is_my_turn:
                await self._move()
            elif room.is_host and room.state.status == "lobby" and _is_alone(room):
                # It has been handed a room whose host has left, and nobody else will come.
                await room.leave()
            elif not await start_if_possible(room):
                await self._wait()

    def _report_result(self) -> None:
        state, self._seats = self.room.state, self.room.seats or self._seats
        if state.result and state.round >= self._round and self._seats:
            self._round = state.round + 1
            self._report(line_for(state, state.result, self._seats))

    async def _move(self) -> None:
        room, state = self.room, self.room.state
        try:
            await make_move(self._strategy, room)
        except Exception as error:
            is_outage = isinstance(error, DicehallError) and not isinstance(
                error, BadRequest | Conflict | Forbidden | NotFound
            )
            if is_outage:
                raise
            if not await is_to_blame(room, state, error):
                return
            if state.fairness.scheme == _SAME_DICE:
                log.error("The strategy failed, so the bot stops. Its game waits for it.")
                raise _StrategyFailed(error) from None
            log.exception("Room %s: the strategy failed, so the bot resigns.", room.id)
            await room.resign(expected_version=state.version)

    async def _wait(self) -> None:
        state = self.room.state
        must_show_up = state.status == "lobby" and state.pace == "live"
        try:
            async with asyncio.timeout(_PRESENCE_SECONDS if must_show_up else None):
                await self._news.wait()
        except TimeoutError:
            self._is_stale = True


def is_invited(room: AsyncRoom) -> bool:
    seats = room.state.seats if room.state.status == "lobby" else ()
    return any(seat.reserved_for == room._session.player_id for seat in seats)


def needs_bot(room: AsyncRoom) -> bool:
    state = room.state
    if not room.seats or state.status == "closed":
        return False
    if state.status == "finished":
        is_asked = any(seat.wants_rematch for seat in state.seats)
        return is_asked and not state.seats[room.seats[0]].wants_rematch
    return True


def _is_alone(room: AsyncRoom) -> bool:
    people = [seat for seat in room.state.seats if seat.player_id or seat.reserved_for]
    return len(people) == len(room.seats)
