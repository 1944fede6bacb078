"""Playing many games: several at once, or in several processes. Results keep their order."""

import asyncio
import contextlib
import sys
from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

from dicehall.common.batches import batches

from .draws import task_factory
from .games import Contest, Failed, Fixture, Played, play

Results = Generator[Played | Failed, None, None]

_SMALLEST_BATCH = 10


def play_all(contest: Contest, fixtures: Sequence[Fixture], jobs: int, at_once: int) -> Results:
    """It ends with the first failure. One job stays in this process, within a debugger's reach."""
    if jobs == 1:
        yield from _play_here(contest, at_once, fixtures)
        return
    size = max(_SMALLEST_BATCH, at_once)
    pool = ProcessPoolExecutor(jobs)
    try:
        for results in pool.map(partial(_play_batch, contest, at_once), batches(fixtures, size)):
            yield from results
            if isinstance(results[-1], Failed):
                return
    finally:
        pool.shutdown(cancel_futures=True)


def _play_batch(contest: Contest, at_once: int, batch: Sequence[Fixture]) -> list[Played | Failed]:
    return list(_play_here(contest, at_once, batch))


def _play_here(contest: Contest, at_once: int, fixtures: Sequence[Fixture]) -> Results:
    loop, waiting = _loop(), deque(fixtures)
    begun: deque[asyncio.Task[Played | Failed]] = deque()
    while waiting or begun:
        while waiting and len(begun) < at_once:
            begun.append(loop.create_task(play(contest, waiting.popleft())))
        with contextlib.redirect_stdout(sys.stderr):
            result = loop.run_until_complete(begun.popleft())
        yield result
        if isinstance(result, Failed):
            break
    for task in begun:
        task.cancel()
    if begun:
        with contextlib.redirect_stdout(sys.stderr):
            loop.run_until_complete(asyncio.wait(begun))


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """One for the whole process, since a strategy may keep connections from game to game."""
    loop = asyncio.new_event_loop()
    loop.set_task_factory(task_factory)
    return loop
