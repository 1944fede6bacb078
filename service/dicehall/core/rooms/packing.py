"""Moving finished rounds out of the log and into packs, each round in one step.

It waits a while, because a commit whose reply was lost looks for itself in the log.
"""

from dicehall.common import clock
from dicehall.common.settings import Settings
from dicehall.core.jobs.queues import Job
from dicehall.core.jobs.runner import Jobs
from dicehall.core.limits.scheduler import Scheduler
from dicehall.storage.client import RedisClient, Script
from dicehall_engine.events import Finished

from . import keys
from .outbox import Entry, Outbox, RoomChange
from .packs import Pack
from .store import RoomStore

_READ_OLDEST = Script(__name__, "read_oldest_round")
_PACK = Script(__name__, "pack_round")


class Packing:
    def __init__(
        self,
        redis: RedisClient,
        rooms: RoomStore,
        outbox: Outbox,
        jobs: Jobs,
        scheduler: Scheduler,
        settings: Settings,
    ) -> None:
        self._redis = redis
        self._rooms = rooms
        self._jobs = jobs
        self._wait_ms = settings.pack_after_seconds * 1000
        outbox.add_consumer(
            "packing", on=[Finished], shape=Entry, describe=_entry_for, consume=self._schedule
        )
        jobs.handle("pack", lambda room_id: scheduler.run("packing", self._pack(room_id)))

    async def _schedule(self, room_id: str, entry: Entry) -> None:
        await self._jobs.schedule(Job("pack", room_id), entry.at_ms + self._wait_ms)

    async def _pack(self, room_id: str) -> int | None:
        stored, log = await self._rooms.find(room_id), keys.room(room_id).log
        if stored is None or not self._wait_ms:
            return None
        packed_through = stored.head.version - await self._redis.ask("LLEN", log)
        for number, end in enumerate(stored.record.round_ends, stored.record.first_kept_round):
            if end > packed_through and (due_ms := await self._pack_oldest(room_id, number, end)):
                return due_ms
        return None

    async def _pack_oldest(self, room_id: str, number: int, end: int) -> int | None:
        """None once the round is packed or gone, or else when to try again."""
        room_keys, fields = keys.room(room_id), keys.round_fields(number)
        found = await self._redis.run(_READ_OLDEST, room_keys, fields.checkpoint, end)
        if found is None:
            return None
        past_revision, pack, now = found[0], Pack(*found[1:]), clock.now_ms()
        if (due_ms := clock.to_ms(pack.room.updated_at) + self._wait_ms) > now:
            return due_ms
        ends = pack.lines[0], pack.lines[-1], len(pack.lines)
        is_packed = await self._redis.run(
            _PACK, room_keys, past_revision, *fields, pack.encode(), *ends
        )
        return None if is_packed else now + 1000


def _entry_for(change: RoomChange) -> Entry:
    return Entry(change.room.version, change.at_ms)
