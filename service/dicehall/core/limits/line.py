"""Waiting in line for one of a few permits."""

import asyncio
import time


class Line:
    def __init__(self, permits: int, most_waiting: int, patience: float) -> None:
        self._permits = asyncio.Semaphore(permits)
        self._most_waiting = most_waiting
        self._patience = patience
        self._waiting_since: dict[object, float] = {}

    async def enter(self, arrived: float) -> bool:
        """False at once if the line is too long or too slow, and later if patience runs out."""
        if not self._permits.locked():
            return await self._permits.acquire()
        if self._is_hopeless():
            return False
        self._waiting_since[ticket := object()] = now = time.monotonic()
        try:
            async with asyncio.timeout(arrived + self._patience - now):
                return await self._permits.acquire()
        except TimeoutError:
            return False
        finally:
            del self._waiting_since[ticket]

    def leave(self) -> None:
        self._permits.release()

    def _is_hopeless(self) -> bool:
        now = time.monotonic()
        longest_wait = now - next(iter(self._waiting_since.values()), now)
        return len(self._waiting_since) >= self._most_waiting or longest_wait > self._patience / 2
