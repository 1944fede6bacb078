"""Running work a *step* at a time. A step is what a coroutine does between two awaits."""

import asyncio
import time
import types
from collections.abc import Callable, Coroutine, Generator
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from typing import Any, TypeVar

from dicehall_engine.steps import Steps

_Result = TypeVar("_Result")

_STEP_SECONDS = 0.001


async def step_by_step(
    work: Coroutine[Any, Any, _Result], turn: Callable[[], AbstractAsyncContextManager[None]]
) -> _Result:
    """Like `await work`, but each of its steps is taken inside a `turn`."""
    awaited = None
    while True:
        async with AsyncExitStack() as step:
            failure = None
            try:
                await _wait_in_place_of_work(awaited)
                await step.enter_async_context(turn())
            except (Exception, asyncio.CancelledError) as error:
                # The work hears of it at once, so that a cancellation never waits for a turn.
                failure = error
            try:
                awaited = work.throw(failure) if failure else work.send(None)
            except StopIteration as done:
                result: _Result = done.value
                return result


@types.coroutine
def _wait_in_place_of_work(awaited: Any) -> Generator[Any, None, None]:
    """Hand the task what the work would have handed it: a future, or None for one pass."""
    yield awaited


async def in_steps(steps: Steps[_Result]) -> _Result:
    """Do a long calculation of the engine's, in steps of about a millisecond."""
    while True:
        pause_at = time.perf_counter() + _STEP_SECONDS
        try:
            while time.perf_counter() < pause_at:
                next(steps)
        except StopIteration as done:
            result: _Result = done.value
            return result
        await asyncio.sleep(0)
