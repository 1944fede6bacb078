"""A worker's life: running its services, and winding down when told to or when orphaned."""

import asyncio
import gc
import multiprocessing
import signal
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from types import FrameType

from dicehall.core import Core


@asynccontextmanager
async def serving(core: Core) -> AsyncIterator[None]:
    async with core.running():
        # uvicorn waits for responses to end before it shuts down, and a stream never would.
        for number in (signal.SIGTERM, signal.SIGINT):
            _also_on(number, core.hub.drain)
        _stop_with_parent()
        _calm_the_collector()
        yield


def _calm_the_collector() -> None:
    """By default it goes over every request in flight, time and again, to find next to nothing."""
    gc.collect()
    gc.freeze()
    # Ten such batches at once, as is usual for the middle generation, would hold the loop too long.
    gc.set_threshold(20_000, 2, 30)


def _also_on(number: signal.Signals, action: Callable[[], None]) -> None:
    loop, previous = asyncio.get_running_loop(), signal.getsignal(number)

    def handle(received: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(action)
        if callable(previous):
            previous(received, frame)

    signal.signal(number, handle)


def _stop_with_parent() -> None:
    """A worker that outlived a killed supervisor would keep the port from the next start."""
    loop, parent = asyncio.get_running_loop(), multiprocessing.parent_process()
    if parent is None:
        return

    def stop() -> None:
        loop.remove_reader(parent.sentinel)
        signal.raise_signal(signal.SIGTERM)

    loop.add_reader(parent.sentinel, stop)
