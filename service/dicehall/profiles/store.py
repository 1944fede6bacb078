"""Saved games and statistics, which lie in their player's slot."""

from collections.abc import Iterable
from typing import NamedTuple

from dicehall.common import clock
from dicehall.players.store import player_key, saved_games_key
from dicehall.storage.database import Database, Script

from .tallies import ProfileEntry

_FILE_ENTRY = Script(__name__, "file_entry")
_UNLIST = Script(__name__, "unlist")

_SCANNED_AT_ONCE = 2000


class Statistic(NamedTuple):
    variant: str
    mode: str
    name: str
    value: int


class ProfileStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def erase_lists(self, player_id: str, room_ids: Iterable[str]) -> None:
        noted = [_noted(player_id, room_id) for room_id in room_ids]
        doomed = [*noted, saved_games_key(player_id), _noted_rooms(player_id)]
        for start in range(0, len(doomed), _SCANNED_AT_ONCE):
            some = doomed[start : start + _SCANNED_AT_ONCE]
            await self._database.call(some[0], ("DEL", *some), durable=True)

    async def all_room_ids(self, player_id: str) -> set[str]:
        """Also those that are no longer listed, or that the player has left."""
        key = _noted_rooms(player_id)
        noted = await self._database.call(key, ("ZRANGE", key, 0, -1))
        return {*(room_id.decode() for room_id in noted), *await self.room_ids(player_id)}

    async def unindexed_room_ids(self, player_id: str) -> set[str]:
        """A player made by the first release has `noted` keys that only a scan can find."""
        key, prefix = player_key(player_id), _noted(player_id, "")
        found: set[str] = set()
        exists, is_indexed = await self._database.call(key, ("HMGET", key, "format", "indexed"))
        cursor = b"0" if exists and not is_indexed else None
        while cursor:
            scan = ("SCAN", cursor, "MATCH", f"{prefix}*", "COUNT", _SCANNED_AT_ONCE)
            (reply,) = await self._database.ask_server(key, scan)
            if isinstance(reply, Exception):
                break
            found.update(each.decode().removeprefix(prefix) for each in reply[1])
            cursor = reply[0] != b"0" and reply[0]
        return found

    async def room_ids(self, player_id: str) -> list[str]:
        key = saved_games_key(player_id)
        return [
            room_id.decode() for room_id in await self._database.call(key, ("ZRANGE", key, 0, -1))
        ]

    async def forget_rooms(self, player_id: str, room_ids: Iterable[str]) -> None:
        key = saved_games_key(player_id)
        await self._database.call(key, ("ZREM", key, *room_ids))

    async def unlist(self, player_id: str, room_ids: Iterable[str], most: int) -> bool:
        """Unlist as few of these as will leave at most so many. False if they were not enough."""
        listed: int = await self._database.run(
            _UNLIST, [saved_games_key(player_id)], most, *room_ids
        )
        return listed <= most

    async def statistics(self, player_id: str) -> list[Statistic]:
        key = player_key(player_id)
        stored = await self._database.call(key, ("HGETALL", key))
        found = []
        for field, value in zip(stored[::2], stored[1::2], strict=True):
            if field.startswith(b"stat:"):
                _, variant, mode, name = field.decode().split(":", 3)
                found.append(Statistic(variant, mode, name, int(value)))
        return found

    async def file(
        self, player_id: str, room_id: str, entry: ProfileEntry, remember_ms: int
    ) -> int | None:
        """Bring the player's records up to this entry. Counts their games, if they exist."""
        tally = entry.tallies[player_id]
        listed: int | None = await self._database.run(
            _FILE_ENTRY,
            [
                player_key(player_id),
                saved_games_key(player_id),
                _noted_rooms(player_id),
                _noted(player_id, room_id),
            ],
            room_id,
            # The time comes first, because a failover can bring a version round again.
            f"{entry.at_ms:015}{entry.version:015}",
            clock.now_ms(),
            remember_ms,
            entry.at_ms if player_id in entry.members else "",
            self._database.channel(player_key(player_id)),
            f"stat:{entry.variant}:{entry.mode}:",
            "" if tally.best_score is None else tally.best_score,
            *(part for name, count in tally.counts.items() for part in (name, count)),
            durable=True,
        )
        return listed


def _noted_rooms(player_id: str) -> str:
    """Every room that has a `noted` key, by when that expires."""
    return f"{player_key(player_id)}:noted-rooms"


def _noted(player_id: str, room_id: str) -> str:
    return f"{player_key(player_id)}:noted:{room_id}"
