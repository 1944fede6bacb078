"""Tasks that nobody waits for, and tasks that must not fail together."""

import asyncio
from collections.abc import Awaitable, Coroutine
from typing import Any

from .errors import Unavailable
from .logs import log


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def run(self, work: Coroutine[Any, Any, Any]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._done)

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
        # An outage is logged where it is met, and all background work is tried again by a timer.
        if error and not isinstance(error, Unavailable):
            log.error("background work failed", exc_info=error)


async def each_to_its_end(*works: Awaitable[None]) -> None:
    """Do these together. One that fails stops no other, and its error is raised afterwards."""
    for result in await asyncio.gather(*works, return_exceptions=True):
        if isinstance(result, BaseException):
            raise result
