"""A semaphore that can be taken without `await`. asyncio's costs too much for every request."""

import asyncio
import time
from collections import OrderedDict


class Places:
    __slots__ = ("__weakref__", "_free", "_waiting")

    def __init__(self, count: int) -> None:
        self._free = count
        self._waiting: OrderedDict[asyncio.Future[None], float] = OrderedDict()
        """When each began to wait."""

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    @property
    def longest_wait(self) -> float:
        return time.monotonic() - next(iter(self._waiting.values())) if self._waiting else 0

    def take(self) -> bool:
        if self._free:
            self._free -= 1
            return True
        return False

    async def wait(self) -> None:
        """For when `take` has failed."""
        turn = asyncio.get_running_loop().create_future()
        self._waiting[turn] = time.monotonic()
        try:
            await turn
        except asyncio.CancelledError:
            self._waiting.pop(turn, None)
            if not turn.cancelled():
                self.give_back()
            raise

    def give_back(self) -> None:
        while self._waiting:
            turn, _ = self._waiting.popitem(last=False)
            if not turn.cancelled():
                turn.set_result(None)
                return
        self._free += 1
