"""Erasing a player. Once it has begun it is finished, whichever nodes die.

The player is first *marked*, after which no token works and nothing new is filed for them. Then
each feature deletes what it has, and the player's hash goes last. A job, asked for before the mark,
does it all again a little later: for a node that died, and for requests that were under way.
"""

import asyncio
import contextlib

from dicehall.common import clock
from dicehall.common.background import each_to_its_end
from dicehall.common.errors import Unauthenticated, Unavailable
from dicehall.common.hooks import Hooks
from dicehall.core.jobs.leases import lease
from dicehall.core.jobs.queues import Job
from dicehall.core.jobs.runner import Jobs
from dicehall.core.stores.repairs import report_repair
from dicehall.storage.client import RedisClient

from .erased_ids import ErasedIds
from .identity import SETTLED_MS, Players
from .notes import Notes
from .store import NO_TOKEN, PlayerStore, player_key

_LOOK_AGAIN_MS = 1000
_FINISHED = "finished"
_DATABASE_RETRY_MS = 2000
# A worker writes on one connection. More would only time out in line, and all begin again.
_IN_DATABASE_AT_ONCE = 3
# How long the job waits for the mark, which a stalled node may still be about to make.
_LONGEST_STALL_MS = clock.MINUTE_MS


class Erasure:
    def __init__(
        self,
        redis: RedisClient,
        store: PlayerStore,
        players: Players,
        jobs: Jobs,
        notes: Notes | None,
        hooks: Hooks,
    ) -> None:
        self._redis = redis
        self._store = store
        self._players = players
        self._jobs = jobs
        self._notes = notes
        self._hooks = hooks
        self._erased_ids = ErasedIds(redis)
        self._database_turns = asyncio.Semaphore(_IN_DATABASE_AT_ONCE)
        jobs.handle("erase", self._see_to_it)
        # With no database, in case this Redis has one all the same, or gets one.
        hooks.on_erasure.append(self.erase_in_database if notes else self._erased_ids.add)
        if notes:
            jobs.handle("erase-in-database", self._clear_database)
            hooks.note_appliers["erasure"] = self._erase_again

    async def erase(self, player: str, asker: bytes) -> None:
        now = clock.now_ms()
        await self._jobs.schedule(Job("erase", f"{player}/{now}"), now + _LOOK_AGAIN_MS)
        await self._store.mark_erased(player, asker)
        self._players.forget(player)
        # The caller could not ask again, and need not.
        with contextlib.suppress(Unavailable):
            await self._clear_away(player)

    async def erase_in_database(self, player: str) -> None:
        await self._erased_ids.add(player)
        job = Job("erase-in-database", player)
        await self._jobs.schedule(job, clock.now_ms())
        self._jobs.do_on_time(job, 0)

    async def repair_database(self) -> None:
        """Erase again everyone whose erasure the database has not seen to its end."""
        assert self._notes
        async for some in self._erased_ids.all():
            for player in set(some) - await self._notes.having("erasure", _FINISHED, some):
                await self._notes.note("erasure", player)
                await self.erase_in_database(player)

    async def _clear_database(self, player: str) -> int | None:
        assert self._notes
        try:
            async with self._database_turns:
                await self._notes.note("erasure", player)
                await each_to_its_end(
                    *(erase(player) for erase in self._hooks.on_erasure_in_database)
                )
                await self._notes.note("erasure", player, _FINISHED)
        except Unavailable:
            return clock.now_ms() + _DATABASE_RETRY_MS
        return None

    async def _erase_again(self, player: str, _: str) -> None:
        await self._erased_ids.add(player)
        if await self._store.profile(player):
            report_repair("redis", "an erased player is being erased again")
            # Another worker may have been quicker.
            with contextlib.suppress(Unauthenticated):
                await self.erase(player, NO_TOKEN)

    async def _see_to_it(self, subject: str) -> int | None:
        player, _, asked = subject.partition("/")
        now = clock.now_ms()
        if await self._store.profile(player):
            return now + _LOOK_AGAIN_MS if now < int(asked) + _LONGEST_STALL_MS else None
        if not await self._clear_away(player):
            return now + _LOOK_AGAIN_MS
        return int(asked) + SETTLED_MS if now < int(asked) + SETTLED_MS else None

    async def _clear_away(self, player: str) -> bool:
        """False if another worker is at it."""
        async with lease(self._redis, f"{player_key(player)}:eraser") as is_ours:
            if is_ours:
                await each_to_its_end(*(erase(player) for erase in self._hooks.on_erasure))
                await self._store.delete(player)
        return is_ours
