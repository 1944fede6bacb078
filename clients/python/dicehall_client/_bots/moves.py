"""What a strategy is, and what it may answer."""

import asyncio
import contextlib
import inspect
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from .. import models
from .._async.room import AsyncRoom
from .._errors import Conflict, VersionConflict

_SETTLING_SECONDS = 0.2


@dataclass(frozen=True)
class Roll:
    """Hold these positions and roll the rest."""

    held: Sequence[int] = ()


@dataclass(frozen=True)
class Score:
    """Fill this box."""

    category: str


@dataclass(frozen=True)
class Stand:
    """Keep this Poker Dice hand."""


Move = Roll | Score | Stand | models.Move
Strategy = Callable[[models.Room], Move | Awaitable[Move]]


async def make_move(strategy: Strategy, room: AsyncRoom) -> None:
    """The strategy is asked only when dice are showing."""
    state = room.state
    chosen = strategy(state) if state.turn and state.turn.dice else Roll()
    match await chosen if inspect.isawaitable(chosen) else chosen:
        case Roll(held=held) | models.RollMove(held=held):
            await room.roll(held, expected_version=state.version)
        case Score(category=category) | models.ScoreMove(category=category):
            await room.score(category, expected_version=state.version)
        case Stand() | models.StandMove():
            await room.stand(expected_version=state.version)
        case other:
            raise TypeError(f"A strategy returns Roll, Score or Stand, not {other!r}.")


async def is_to_blame(room: AsyncRoom, seen: models.Room, error: Exception) -> bool:
    """Whether a failure in the room as it was `seen` is the bot's own. It reads the room again.

    A version conflict never is, even if the room now reads the same: during a failover, a server
    that is behind may refuse the move, and one that is not may answer the read.
    """
    if isinstance(error, VersionConflict):
        await asyncio.sleep(_SETTLING_SECONDS)
    return await room.refresh() == seen and not isinstance(error, VersionConflict)


async def start_if_possible(room: AsyncRoom) -> bool:
    state = room.state
    if (
        state.status == "lobby"
        and room.is_host
        and all(seat.kind != "open" for seat in state.seats)
    ):
        with contextlib.suppress(Conflict):
            await room.start()
            return True
    return False
