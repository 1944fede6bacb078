"""Each game's own state of `random` and `numpy.random`, for strategies that draw from them.

Games that are played at once take turns at those two generators, which a process has one of each.
"""

import asyncio
import random
import types
from collections.abc import Coroutine, Generator
from contextvars import ContextVar
from typing import Any, ClassVar

import numpy as np


class _Draws:
    in_use: ClassVar["_Draws | None"] = None

    def __init__(self, seed: str) -> None:
        own = random.Random(seed)
        self._numpy_state: Any = np.random.RandomState(own.getrandbits(32)).get_state()
        self._state = own.getstate()

    def use(self) -> None:
        if (other := _Draws.in_use) is not self:
            if other:
                other._state, other._numpy_state = random.getstate(), np.random.get_state()
            random.setstate(self._state)
            np.random.set_state(self._numpy_state)
            _Draws.in_use = self


_own: ContextVar[_Draws] = ContextVar("draws")


def seed_this_task(seed: str) -> None:
    """The tasks that it starts draw from the same state."""
    _own.set(draws := _Draws(seed))
    draws.use()


def task_factory(loop: asyncio.AbstractEventLoop, work: Any, **options: Any) -> asyncio.Task[Any]:
    """For the loop on which `seed_this_task` is used."""

    async def run() -> Any:
        return await _with_own_draws(work)

    task = asyncio.Task(run(), loop=loop, **options)
    task.add_done_callback(lambda _: work.close())
    return task


@types.coroutine
def _with_own_draws(work: Coroutine[Any, Any, Any]) -> Generator[Any, None, Any]:
    error: BaseException | None = None
    while True:
        if draws := _own.get(None):
            draws.use()
        try:
            awaited = work.throw(error) if error else work.send(None)
        except StopIteration as done:
            return done.value
        try:
            error = yield awaited
        except BaseException as thrown:
            error = thrown
