"""Time limits that do not hold this process's own stalls against whoever it waits for."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

_TICK_SECONDS = 0.25


class Countdown:
    """As `call_later`, but a tick counts the same however late it comes."""

    def __init__(self, seconds: float, on_end: Callable[[], object]) -> None:
        self._on_end = on_end
        self._tick(seconds)

    def cancel(self) -> None:
        self._timer.cancel()

    def _tick(self, left: float) -> None:
        if left > 0:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(_TICK_SECONDS, self._tick, left - _TICK_SECONDS)
        else:
            self._on_end()


@asynccontextmanager
async def patience(seconds: float) -> AsyncIterator[None]:
    """As `asyncio.timeout`, by a `Countdown`."""
    async with asyncio.timeout(None) as limit:
        countdown = Countdown(seconds, lambda: limit.reschedule(0))
        try:
            yield
        finally:
            countdown.cancel()
