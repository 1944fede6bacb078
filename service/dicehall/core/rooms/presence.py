"""Who is connected: leases beside the room, outside its version and its expiry."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from dicehall.common import clock
from dicehall.storage.client import RedisClient, Script
from dicehall.storage.replies import as_dict

from . import keys
from .formats import Cursor
from .publications import PRESENCE_CHANGED
from .store import room_not_found

_READ = Script(__name__, "read_presence")
_LEASE = Script(__name__, "lease_presence")

# Lapsed leases are kept this long, to tell how long someone has been gone.
_REMEMBERED_MS = 3600 * 1000


class Attendance(NamedTuple):
    head: Cursor
    seating: list[str]
    until_ms: dict[str, int]

    def connected_seats(self, now_ms: int) -> list[int]:
        return [n for n, player in enumerate(self.seating) if self.until_ms.get(player, 0) > now_ms]


class PresenceStore:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def read(self, room_id: str) -> Attendance:
        return _attendance(await self._redis.run(_READ, _keys(room_id)))

    async def lease(self, room_id: str, source: str, until_ms: Mapping[str, int]) -> Attendance:
        """Say until when `source` (a node, or polling) vouches for each of these players."""
        if not until_ms:
            return await self.read(room_id)
        reply = await self._redis.run(
            _LEASE,
            _keys(room_id),
            clock.now_ms(),
            _REMEMBERED_MS,
            self._redis.channel(keys.room(room_id).state),
            PRESENCE_CHANGED,
            *(part for player, until in until_ms.items() for part in (f"{player}/{source}", until)),
        )
        return _attendance(reply)

    async def forget(self, room_id: str, player: str) -> None:
        key = keys.presence(room_id)
        holders = await self._redis.ask("ZRANGE", key, 0, -1)
        if own := [holder for holder in holders if holder.startswith(player.encode())]:
            await self._redis.ask("ZREM", key, *own)


def _keys(room_id: str) -> list[str]:
    return [keys.room(room_id).state, keys.presence(room_id)]


def _attendance(reply: Any) -> Attendance:
    if reply is None:
        raise room_not_found()
    head, seating, leases = reply
    # Leases come in order of their end, so each player's latest one wins.
    until_ms = {
        holder.decode().partition("/")[0]: int(until) for holder, until in as_dict(leases).items()
    }
    return Attendance(Cursor.parse(head.decode()), seating.decode().split(","), until_ms)
