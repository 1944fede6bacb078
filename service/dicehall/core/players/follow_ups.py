"""Work that must follow a change to a player, whichever node dies.

A job is asked for before the change. It takes the steps again a little later: for a node that died,
and for requests that were under way. So each step must act on the player as they then are.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from dicehall.common import clock
from dicehall.common.background import each_to_its_end
from dicehall.common.errors import Unavailable
from dicehall.common.hooks import PlayerHook
from dicehall.core.jobs.queues import Job
from dicehall.core.jobs.runner import Jobs

from .identity import SETTLED_MS

_LOOK_AGAIN_MS = 2000
_CALLERS_PATIENCE_SECONDS = 2


class FollowUp:
    def __init__(self, jobs: Jobs, kind: str, steps: list[PlayerHook]) -> None:
        self._jobs = jobs
        self._kind = kind
        self._steps = steps
        jobs.handle(kind, self._see_to_it)

    @contextlib.asynccontextmanager
    async def of_a_change_to(self, player: str) -> AsyncIterator[None]:
        now = clock.now_ms()
        await self._jobs.schedule(Job(self._kind, f"{player}/{now}"), now + _LOOK_AGAIN_MS)
        yield
        with contextlib.suppress(Unavailable, TimeoutError):
            async with asyncio.timeout(_CALLERS_PATIENCE_SECONDS):
                await self._take_steps(player)

    async def take_again(self, player: str) -> None:
        """Soon, for a change that was made long ago."""
        await self._jobs.schedule(Job(self._kind, f"{player}/0"), clock.now_ms())

    async def _see_to_it(self, subject: str) -> int | None:
        player, _, asked = subject.partition("/")
        now, settled_ms = clock.now_ms(), int(asked) + SETTLED_MS
        try:
            await self._take_steps(player)
        except Unavailable:
            return clock.now_ms() + _LOOK_AGAIN_MS
        return settled_ms if now < settled_ms else None

    async def _take_steps(self, player: str) -> None:
        await each_to_its_end(*(step(player) for step in self._steps))
