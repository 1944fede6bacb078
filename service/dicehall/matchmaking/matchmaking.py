"""Making, reading and ending a player's seek."""

import math
from functools import partial

from dicehall.common import clock
from dicehall.common.errors import OverQuota
from dicehall.core import Core
from dicehall.invitations.invitations import Invitations
from dicehall.limits.quotas import Caller
from dicehall.rooms.idempotency import Attempt

from .matches import Matches
from .seeks import WAITS_MS, Seek, StoredSeek, Terms
from .store import SeekStore, job_for

# A matched room's first round is paid for by its seeks, since it must not fail for want of quota.
_KIB_FOR_EACH_SEAT = 13


class Matchmaking:
    def __init__(self, core: Core, invitations: Invitations) -> None:
        self._core = core
        self._store = SeekStore(core.database, core.jobs.agenda)
        self._matches = Matches(core, self._store, invitations)
        core.jobs.handle("seek", self._look_when_due)
        core.players.on_erasure.append(self._erase)

    async def place(
        self, player: str, is_bot: bool, terms: Terms, caller: Caller, attempt: Attempt | None
    ) -> Seek:
        now, wait_ms = clock.now_ms(), WAITS_MS[terms.pace]
        seek = StoredSeek(
            player, "bots" if is_bot else "people", terms, caller.alias, now, wait_ms, now + wait_ms
        )
        if not (attempt and await self._store.has_answered(player, attempt)):
            # Even with no key it gets a receipt, in case Redis's reply is lost.
            store = partial(self._place, seek, attempt or Attempt.at_random())
            limiter, kib = self._core.limiter, terms.players * _KIB_FOR_EACH_SEAT
            await limiter.for_room(caller, partial(limiter.for_memory, caller, kib, store))
        current = await self._read(player)
        return (current if current and current.terms == terms else seek).shown

    async def read(self, player: str) -> Seek | None:
        """This also keeps a live seek waiting."""
        seek = await self._store.find(player) and await self._read(player)
        return seek.shown if seek else None

    async def end(self, player: str) -> None:
        if room_id := await self._store.end(player):
            await self._matches.settle(room_id)

    async def _place(self, seek: StoredSeek, attempt: Attempt) -> StoredSeek | None:
        # A match that has just failed must count before the next seek is allowed.
        replaced = await self._store.find(seek.player)
        replaced_room_id = replaced.room_id if replaced else None
        if replaced_room_id:
            await self._matches.settle(replaced_room_id)
        is_new, banned_for_ms = await self._store.place(
            seek, attempt, self._core.settings.rate_limit
        )
        if banned_for_ms:
            raise OverQuota(
                "too_many_failed_matches",
                "You have declined or missed three matches in an hour. Wait before you seek again.",
                math.ceil(banned_for_ms / 1000),
            )
        if replaced_room_id:
            await self._matches.settle(replaced_room_id)
        return seek if is_new else None

    async def _read(self, player: str) -> StoredSeek | None:
        seek, due_ms = await self._look(player, renew=True)
        self._core.jobs.do_on_time(job_for("seek", player), due_ms)
        return seek

    async def _look(self, player: str, renew: bool) -> tuple[StoredSeek | None, int | None]:
        seek, due_ms = await self._store.look(player, renew)
        if seek is None or seek.room_id is None:
            return seek, due_ms
        await self._matches.settle(seek.room_id)
        return await self._store.look(player, renew)

    async def _look_when_due(self, subject: str) -> int | None:
        _, due_ms = await self._look(subject.partition("/")[2], renew=False)
        return due_ms

    async def _erase(self, player: str) -> None:
        await self.end(player)
        await self._store.forget(player)
