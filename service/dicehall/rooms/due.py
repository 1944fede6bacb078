"""Work that is due in a room with nobody asking: a turn to play or time out, or news to file."""

from typing import Literal, NamedTuple, cast

from dicehall.common import clock
from dicehall.jobs.agenda import due_key
from dicehall.storage.database import Database, Script

from . import formats, keys
from .formats import Bulletin

_CLAIM = Script(__name__, "claim_due")
_DISMISS_TURN = Script(__name__, "dismiss_turn")
_CLEAR_OUTBOX = Script(__name__, "clear_outbox")

_CLAIMED_AT_ONCE = 100

Kind = Literal["turn", "outbox"]


class Job(NamedTuple):
    room_id: str
    kind: Kind


class DueStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def claim(self, partition: int, due_by_ms: int, lease_ms: int) -> list[Job]:
        """Jobs that were due by then, put off for a while so that other nodes leave them alone."""
        lease_end = clock.now_ms() + lease_ms
        claimed = await self._database.run(
            _CLAIM, [due_key(partition)], due_by_ms, lease_end, _CLAIMED_AT_ONCE
        )
        named = (member.decode().split(":") for member in claimed)
        return [Job(room_id, cast(Kind, kind)) for room_id, kind in named]

    async def dismiss_turn(self, room_id: str, revision: bytes) -> None:
        """Forget a job that has nothing to do, unless the room has changed since `revision`."""
        await self._database.run(_DISMISS_TURN, keys.room(room_id), room_id, revision)

    async def read_outbox(self, room_id: str) -> list[Bulletin]:
        key = keys.room(room_id).outbox
        return list(
            map(formats.decode_bulletin, await self._database.call(key, ("LRANGE", key, 0, -1)))
        )

    async def clear_outbox(self, room_id: str, through_version: int) -> None:
        await self._database.run(_CLEAR_OUTBOX, keys.room(room_id), room_id, through_version)
