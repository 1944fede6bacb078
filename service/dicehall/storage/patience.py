"""A time limit that does not hold this process's own stalls against whoever it waits for."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

_TICK_SECONDS = 0.25


@asynccontextmanager
async def patience(seconds: float) -> AsyncIterator[None]:
    """As `asyncio.timeout`, but a tick counts the same however late it comes."""
    loop = asyncio.get_running_loop()
    timer: asyncio.TimerHandle

    def tick(left: float) -> None:
        nonlocal timer
        if left > 0:
            timer = loop.call_later(_TICK_SECONDS, tick, left - _TICK_SECONDS)
        else:
            limit.reschedule(0)

    async with asyncio.timeout(None) as limit:
        timer = loop.call_later(_TICK_SECONDS, tick, seconds - _TICK_SECONDS)
        try:
            yield
        finally:
            timer.cancel()
