"""`dicehall`, with a timer on its event loop that notes the most CPU spent between two ticks.

SIGUSR1 starts the timer. The figure is a double in the file `held`, which its reader sets back to
zero. It is the loop's own thread's CPU time, so other programs on the machine do not add to it.
"""

import asyncio
import mmap
import signal
import time
from pathlib import Path

_TICK_SECONDS = 0.002


def shared_figure(folder: Path) -> "memoryview[float]":
    with (folder / "held").open("a+b") as file:
        file.truncate(8)
        return memoryview(mmap.mmap(file.fileno(), 8)).cast("d")


def _tick(held: "memoryview[float]", before: float) -> None:
    now = time.thread_time()
    held[0] = max(held[0], now - before)
    asyncio.get_running_loop().call_later(_TICK_SECONDS, _tick, held, now)


def _start(*_: object) -> None:
    held = shared_figure(Path.cwd())
    asyncio.get_running_loop().call_soon_threadsafe(_tick, held, time.thread_time())


if __name__ == "__main__":
    from dicehall.cli import main

    signal.signal(signal.SIGUSR1, _start)
    main()
