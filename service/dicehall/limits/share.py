"""The share of a worker for what can wait: computers' turns, and costly reads.

Such work runs a step at a time, where a step is what a coroutine does between two awaits. Callers
take turns, and every so often the worker is left to people's moves for a time in proportion.
"""

import asyncio
import time
import types
from collections.abc import Coroutine, Generator
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from dicehall_engine.steps import Steps

_Result = TypeVar("_Result")

_STEP_SECONDS = 0.001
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


class Share:
    def __init__(self, percent: int) -> None:
        self._percent = percent
        self._turn = asyncio.Lock()
        self._claimants: WeakValueDictionary[str, _Claimant] = WeakValueDictionary()
        self._rested_at = 0.0

    async def run(self, claimant: str, work: Coroutine[Any, Any, _Result]) -> _Result:
        """Like `await work`, but within the share. `work` must not call this again."""
        own = self._claimants.setdefault(claimant, _Claimant())
        try:
            async with own.jobs:
                awaited = None
                while True:
                    awaited = await self._step(own, work, awaited)
        except _Done as done:
            result: _Result = done.args[0]
            return result
        finally:
            work.close()

    async def _step(self, own: _Claimant, work: Coroutine[Any, Any, Any], awaited: Any) -> Any:
        """Wait for what the work waits for, and then for a turn. Gives what it waits for next."""
        try:
            await _hand_to_task(awaited)
            async with own.next_in_line:
                await self._turn.acquire()
        except (Exception, asyncio.CancelledError) as error:
            return _resume(work.throw, error)
        began = time.perf_counter()
        try:
            return _resume(work.send, None)
        finally:
            self._end_turn(began)

    def _end_turn(self, began: float) -> None:
        now = time.perf_counter()
        self._rested_at = max(self._rested_at, began) + (now - began) * 100 / self._percent
        if (rest := self._rested_at - now) < _SHORTEST_REST_SECONDS:
            self._turn.release()
        else:
            asyncio.get_running_loop().call_later(rest, self._turn.release)


async def in_steps(steps: Steps[_Result]) -> _Result:
    """Do a long calculation, letting other work go between its steps."""
    while True:
        pause_at = time.perf_counter() + _STEP_SECONDS
        try:
            while time.perf_counter() < pause_at:
                next(steps)
        except StopIteration as done:
            result: _Result = done.value
            return result
        await asyncio.sleep(0)


class _Done(Exception):
    """Carries the work's result, since StopIteration may not leave a coroutine."""


def _resume(method: Any, argument: Any) -> Any:
    try:
        return method(argument)
    except StopIteration as done:
        raise _Done(done.value) from None


@types.coroutine
def _hand_to_task(awaited: Any) -> Generator[Any, None, None]:
    yield awaited
