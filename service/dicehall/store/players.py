"""Players: a token's hash, saved games and statistics."""

from collections.abc import Iterable
from typing import NamedTuple

from .. import clock
from . import formats, keys
from .formats import Bulletin
from .link import Link, Script

_CREATE = Script("create_player")
_VISIT = Script("visit_player")
_REPLACE_TOKEN = Script("replace_token")
_FILE_BULLETIN = Script("file_bulletin")

_SCANNED_AT_ONCE = 2000
_DAY_MS = 24 * 3600 * 1000
# A day over the promised year, so that the expiry need only be renewed once a day.
_LIFETIME_MS = 367 * _DAY_MS


class Statistic(NamedTuple):
    variant: str
    mode: str
    name: str
    value: int


class PlayerStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def create(self, player_id: str, token_hash: bytes, salt: bytes) -> None:
        arguments = formats.FORMAT, token_hash, salt, _LIFETIME_MS
        await self._link.run(_CREATE, [keys.player(player_id)], *arguments, durable=True)

    async def visit(self, player_id: str, token_hash: bytes) -> bytes | None:
        """The player's salt if this is their token, which also keeps them from expiring."""
        reply = await self._link.run(_VISIT, _keys(player_id), token_hash, _LIFETIME_MS, _DAY_MS)
        if reply is None:
            return None
        formats.require_known(reply[0])
        salt: bytes | None = reply[1]
        return salt

    async def replace_token(self, player_id: str, old_hash: bytes, new_hash: bytes) -> bool:
        key = keys.player(player_id)
        return bool(await self._link.run(_REPLACE_TOKEN, [key], old_hash, new_hash, durable=True))

    async def exists(self, player_id: str) -> bool:
        key = keys.player(player_id)
        return bool(await self._link.call(key, ("EXISTS", key)))

    async def erase(self, player_id: str) -> None:
        """From now on the token is not valid, and nothing more is filed."""
        key = keys.player(player_id)
        await self._link.call(key, ("DEL", key), self._link.replicas)

    async def erase_lists(self, player_id: str, room_ids: Iterable[str]) -> None:
        noted = [keys.noted(player_id, room_id) for room_id in room_ids]
        doomed = [*noted, keys.saved_games(player_id), keys.noted_rooms(player_id)]
        for start in range(0, len(doomed), _SCANNED_AT_ONCE):
            some = doomed[start : start + _SCANNED_AT_ONCE]
            await self._link.call(some[0], ("DEL", *some), self._link.replicas)

    async def all_room_ids(self, player_id: str) -> set[str]:
        """Also those that are no longer listed, or that the player has left."""
        key = keys.noted_rooms(player_id)
        noted = await self._link.call(key, ("ZRANGE", key, 0, -1))
        return {*(room_id.decode() for room_id in noted), *await self.room_ids(player_id)}

    async def unindexed_room_ids(self, player_id: str) -> set[str]:
        """A player made by the first release has `noted` keys that only a scan can find."""
        key, prefix = keys.player(player_id), keys.noted(player_id, "")
        found: set[str] = set()
        cursor = None if await self._link.call(key, ("HGET", key, "indexed")) else b"0"
        while cursor:
            scan = ("SCAN", cursor, "MATCH", f"{prefix}*", "COUNT", _SCANNED_AT_ONCE)
            (reply,) = await self._link.ask_server(key, scan)
            if isinstance(reply, Exception):
                break
            found.update(each.decode().removeprefix(prefix) for each in reply[1])
            cursor = reply[0] != b"0" and reply[0]
        return found

    async def room_ids(self, player_id: str) -> list[str]:
        key = keys.saved_games(player_id)
        return [room_id.decode() for room_id in await self._link.call(key, ("ZRANGE", key, 0, -1))]

    async def forget_rooms(self, player_id: str, room_ids: Iterable[str]) -> None:
        key = keys.saved_games(player_id)
        await self._link.call(key, ("ZREM", key, *room_ids))

    async def statistics(self, player_id: str) -> list[Statistic]:
        key = keys.player(player_id)
        stored = await self._link.call(key, ("HGETALL", key))
        found = []
        for field, value in zip(stored[::2], stored[1::2], strict=True):
            if field.startswith(b"stat:"):
                _, variant, mode, name = field.decode().split(":", 3)
                found.append(Statistic(variant, mode, name, int(value)))
        return found

    async def file(
        self, player_id: str, room_id: str, bulletin: Bulletin, listed: int, remember_ms: int
    ) -> bool:
        """Bring the player's records up to this bulletin. False if there is no such player."""
        tally = bulletin.tallies[player_id]
        exists = await self._link.run(
            _FILE_BULLETIN,
            [*_keys(player_id), keys.noted_rooms(player_id), keys.noted(player_id, room_id)],
            room_id,
            # The time comes first, because a failover can bring a version round again.
            f"{bulletin.at_ms:015}{bulletin.version:015}",
            clock.now_ms(),
            remember_ms,
            bulletin.at_ms if player_id in bulletin.members else "",
            listed,
            f"stat:{bulletin.variant}:{bulletin.mode}:",
            "" if tally.best_score is None else tally.best_score,
            *(part for name, count in tally.counts.items() for part in (name, count)),
            durable=True,
        )
        return bool(exists)


def _keys(player_id: str) -> list[str]:
    return [keys.player(player_id), keys.saved_games(player_id)]
