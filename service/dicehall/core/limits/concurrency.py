"""How many requests a worker has in hand at once: for each caller, and in all.

The rest wait in line, so a caller with a thousand requests delays another by only a few.
"""

import asyncio
import time
from typing import Self
from weakref import WeakValueDictionary

from dicehall.common.errors import TurnedAway
from dicehall.common.settings import Settings

from .line import Line

_CALLERS_AT_ONCE = 8
_PATIENCE_SECONDS = 3.0
_COSTLY_AT_ONCE = 4
_COSTLY_PATIENCE_SECONDS = 1.5
_STARTS_IN_A_PASS = 2
_COMPANY_SECONDS = 60


class Permit:
    """A request's permit, until the `with` block ends or it is left sooner."""

    __slots__ = ("lines",)

    def __init__(self) -> None:
        self.lines: list[Line] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.leave()

    def leave(self) -> None:
        while self.lines:
            self.lines.pop().leave()


class _OwnLine(Line):
    def __init__(self, permits: int, most_waiting: int, patience: float) -> None:
        super().__init__(permits, most_waiting, patience)
        self._starts = asyncio.Semaphore(_STARTS_IN_A_PASS)

    async def pace(self) -> None:
        """A move takes several passes of the event loop, so no caller may make those long."""
        await self._starts.acquire()
        # Through a method, so that the line lives until then.
        asyncio.get_running_loop().call_soon(self._allow_next_start)

    def _allow_next_start(self) -> None:
        self._starts.release()


class _Company:
    """Whether callers have been sharing the worker. A lone one is served faster without pacing."""

    def __init__(self) -> None:
        self._last_caller: str | None = None
        self._shared_until = 0.0

    def is_shared(self, caller: str, now: float) -> bool:
        if self._last_caller not in (None, caller):
            self._shared_until = now + _COMPANY_SECONDS
        self._last_caller = caller
        return now < self._shared_until


class ConcurrencyLimit:
    def __init__(
        self, permits_each: int, patience: float, company: _Company, settings: Settings
    ) -> None:
        self._company = company
        self._permits_each = permits_each
        self._terms = settings.requests_waiting, patience
        self._blames_caller = settings.rate_limit
        self._own_lines: WeakValueDictionary[str, _OwnLine] = WeakValueDictionary()
        self._common_line = Line(_CALLERS_AT_ONCE * permits_each, *self._terms)

    async def enter(self, caller: str) -> Permit:
        own_line = self._own_lines.get(caller)
        if own_line is None:
            own_line = self._own_lines[caller] = _OwnLine(self._permits_each, *self._terms)
        permit, arrived = Permit(), time.monotonic()
        try:
            for line in (own_line, self._common_line):
                if not await line.enter(arrived):
                    raise _refusal(is_own_fault=line is own_line and self._blames_caller)
                permit.lines.append(line)
            if self._company.is_shared(caller, arrived):
                await own_line.pace()
        except BaseException:
            permit.leave()
            raise
        return permit


class ConcurrencyLimits:
    """A limit for each kind of request, so that a jam of one kind holds up no other."""

    def __init__(self, settings: Settings) -> None:
        company = _Company()
        ordinary = settings.requests_at_once, _PATIENCE_SECONDS, company, settings
        self.commands, self.reads, self.probes = (
            ConcurrencyLimit(*ordinary),
            ConcurrencyLimit(*ordinary),
            ConcurrencyLimit(*ordinary),
        )
        self.costly = ConcurrencyLimit(_COSTLY_AT_ONCE, _COSTLY_PATIENCE_SECONDS, company, settings)
        self.downloads = ConcurrencyLimit(_COSTLY_AT_ONCE, _PATIENCE_SECONDS, company, settings)


def _refusal(is_own_fault: bool) -> TurnedAway:
    if is_own_fault:
        return TurnedAway(
            "too_many_requests", "Too many requests from here are waiting. Send fewer at once."
        )
    return TurnedAway("overloaded", "This node has too much to do. Try again shortly.")
