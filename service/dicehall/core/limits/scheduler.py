"""Keeping what can wait, such as computers' turns and costly reads, from delaying people's moves.

Such work is done for a *claimant*, and one step of it runs at a time. Claimants take turns, however
much each has queued. After steps have run, none does for a time in proportion: that is a *rest*.
"""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Coroutine
from functools import partial
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from .steps import step_by_step

_Result = TypeVar("_Result")

# Timers are no finer than a millisecond, so shorter rests are saved up.
_SHORTEST_REST_SECONDS = 0.002
_JOBS_AT_ONCE = 8


def reads_of(caller: str) -> str:
    return f"reads {caller}"


def turns_of(owner: str) -> str:
    """Apart from their reads, so that a caller who polls does not slow their own computers."""
    return f"turns {owner}"


class _Claimant:
    def __init__(self) -> None:
        self.jobs = asyncio.Semaphore(_JOBS_AT_ONCE)
        self.next_in_line = asyncio.Lock()
        """Only one of a claimant's jobs waits for the turn, so that claimants alternate."""


class Scheduler:
    def __init__(self, percent: int) -> None:
        self._percent = percent
        self._turn = asyncio.Lock()
        self._claimants: WeakValueDictionary[str, _Claimant] = WeakValueDictionary()
        self._rested_at = 0.0

    async def run(self, claimant: str, work: Coroutine[Any, Any, _Result]) -> _Result:
        """Like `await work`, but giving way. `work` must not call this again."""
        own = self._claimants.setdefault(claimant, _Claimant())
        with contextlib.closing(work):
            async with own.jobs:
                return await step_by_step(work, partial(self._take_turn, own))

    @contextlib.asynccontextmanager
    async def _take_turn(self, own: _Claimant) -> AsyncIterator[None]:
        async with own.next_in_line:
            await self._turn.acquire()
        began = time.perf_counter()
        try:
            yield
        finally:
            self._rest_after(began)

    def _rest_after(self, began: float) -> None:
        now = time.perf_counter()
        self._rested_at = max(self._rested_at, began) + (now - began) * 100 / self._percent
        if (rest := self._rested_at - now) < _SHORTEST_REST_SECONDS:
            self._turn.release()
        else:
            asyncio.get_running_loop().call_later(rest, self._turn.release)
