"""Tasks that nobody waits for, and tasks that must not fail together."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

from .errors import Unavailable
from .logs import log

_Result = TypeVar("_Result")

_RETRY_SECONDS = 3


class Background:
    def __init__(self, expected: type[Exception] = Unavailable) -> None:
        """An outage is logged where it is met, and background work is tried again by a timer."""
        self._expected = expected
        self._tasks: set[asyncio.Task[Any]] = set()

    def run(self, work: Coroutine[Any, Any, _Result]) -> asyncio.Task[_Result]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._done)
        return task

    async def stop(self, patience: float = 0) -> None:
        if self._tasks and patience:
            await asyncio.wait(self._tasks, timeout=patience)
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, self._expected):
            log.error("background work failed", exc_info=error)


async def every(seconds: float, work: Callable[[], Awaitable[object]]) -> None:
    """Do this now, and again after each pause, through outages and faults."""
    while True:
        try:
            with contextlib.suppress(Unavailable):
                await work()
        except Exception as error:
            log.error("background work failed", exc_info=error)
        await asyncio.sleep(seconds)


async def patiently(work: Callable[[], Awaitable[_Result]]) -> _Result:
    """Try this until no outage is in the way."""
    while True:
        with contextlib.suppress(Unavailable):
            return await work()
        await asyncio.sleep(_RETRY_SECONDS)


async def each_to_its_end(*works: Awaitable[Any]) -> list[Any]:
    """Do these together. One that fails stops no other, and its error is raised afterwards."""
    results = await asyncio.gather(*works, return_exceptions=True)
    for result in results:
        if isinstance(result, BaseException):
            raise result
    return results
