"""What every kind of stream has: a loop that writes to one reader, sleeps, and can be ended."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable

from dicehall_engine.errors import Unknown

Write = Callable[[bytes], Awaitable[None]]


class Reader:
    __slots__ = ("_ended", "_scope", "_wake")

    def __init__(self) -> None:
        self._wake: asyncio.Future[None] | None = None
        self._scope: asyncio.Timeout | None = None
        self._ended = False

    async def run(self, write: Write) -> None:
        if self._ended:
            return
        try:
            with contextlib.suppress(TimeoutError, Unknown):
                async with asyncio.timeout(None) as self._scope:
                    await self._serve(write)
        finally:
            self._ended = True

    def end(self) -> None:
        """Make `run` return, even if it is waiting for a reader who never reads."""
        if self._scope and not self._ended:
            self._scope.reschedule(0)
        self._ended = True

    async def _serve(self, write: Write) -> None:
        raise NotImplementedError

    def _sleep(self) -> asyncio.Future[None]:
        self._wake = asyncio.get_running_loop().create_future()
        return self._wake

    def wake_up(self) -> None:
        if self._wake and not self._wake.done():
            self._wake.set_result(None)
