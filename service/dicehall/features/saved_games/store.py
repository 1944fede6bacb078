"""A player's lists of rooms and their statistics, which lie in the player's slot."""

from collections.abc import AsyncIterator, Iterable
from typing import Any, NamedTuple, cast

import msgspec

from dicehall.common import clock
from dicehall.core.players.store import LONGER_LIFETIME_MS, player_key
from dicehall.core.rooms.formats import Cursor
from dicehall.core.variants.publications import OTHERS
from dicehall.storage.client import RedisClient, Script, lua
from dicehall.storage.pipeline import Argument
from dicehall.storage.replies import as_dict
from dicehall_engine.room import Mode, Room
from dicehall_engine.variants import is_unlisted

from .tallies import SavedGameEntry, running_for

_LISTS = lua(__name__, "lists")
_FILE_ENTRY = Script(__name__, "file_entry", uses=_LISTS)
_NOTE_ROOM = Script(__name__, "note_room", uses=_LISTS)
_UNLIST = Script(__name__, "unlist", uses=_LISTS)
_HIDE = Script(__name__, "hide", uses=_LISTS)
_REORDER = Script(__name__, "reorder", uses=_LISTS)

_SCANNED_AT_ONCE = 2000


class Statistic(NamedTuple):
    variant: str
    mode: Mode
    name: str
    value: int


class Filed(NamedTuple):
    listed: int
    """Besides the running."""
    look_again_ms: int


class _Lists(NamedTuple):
    """`lua/lists.lua` says what each holds."""

    listed: str
    running: str
    named_in: str
    hidden: str

    @classmethod
    def of(cls, player: str) -> "_Lists":
        key = player_key(player)
        return cls(f"{key}:rooms", f"{key}:running", f"{key}:noted-rooms", f"{key}:hidden")


class SavedGameStore:
    def __init__(self, redis: RedisClient, room_ttl_seconds: int) -> None:
        self._redis = redis
        self._remember_ms = max(1000 * room_ttl_seconds, clock.HOUR_MS)

    async def file(self, player: str, room_id: str, entry: SavedGameEntry) -> Filed | None:
        """Bring the player's records up to this entry. None if there is no such player."""
        tally, is_member = entry.tallies[player], player in entry.members
        is_running = player in entry.running_for
        reply = await self._redis.run(
            _FILE_ENTRY,
            [player_key(player), *_Lists.of(player), _noted(player, room_id)],
            self._facts(
                player, room_id, entry.at_ms, is_member, is_running, player in entry.awaited
            ),
            # The time comes first, because a failover can bring a version round again.
            f"{entry.at_ms:015}{entry.version:015}",
            self._remember_ms,
            f"stat:{entry.variant}:{entry.mode}:",
            f"stat:{OTHERS}:{entry.mode}:" if is_unlisted(entry.variant) else "",
            "" if tally.best_score is None else tally.best_score,
            *(part for name, count in tally.counts.items() for part in (name, count)),
            durable=True,
        )
        return Filed(reply[0], int(reply[1]) if reply[1:] else 0) if reply else None

    async def note(self, player: str, room: Room) -> bool:
        """Note that a room names the player. False if there is no such player."""
        at_ms, is_running = clock.to_ms(room.updated_at), player in running_for(room)
        facts = self._facts(player, room.id, at_ms, player in room.members, is_running)
        return bool(await self._run(_NOTE_ROOM, player, facts))

    async def listed(self, player: str) -> dict[str, int]:
        """Each room with its time, the oldest first."""
        reply = await self._range(_Lists.of(player).listed, 0, -1, "WITHSCORES")
        return dict(zip(reply[::2], map(int, reply[1::2]), strict=True))

    async def places_before(
        self, player: str, before: Cursor, size: int
    ) -> AsyncIterator[list[Cursor]]:
        """The listed rooms' times and ids, the latest first, some at a time."""
        key, skipped = _Lists.of(player).listed, 0
        span = before.version, "-inf", "BYSCORE", "REV", "WITHSCORES", "LIMIT"
        while reply := await self._range(key, *span, skipped, size):
            places = list(map(Cursor, map(int, reply[1::2]), reply[::2]))
            yield [place for place in places if place < before]
            # From the last time on, past those with that time, so that no move shifts the rest.
            tied = sum(place.version == places[-1].version for place in places)
            skipped = tied + (skipped if places[-1].version == span[0] else 0)
            span = (places[-1].version, *span[1:])

    async def reorder(self, player: str, places: Iterable[Cursor]) -> None:
        await self._run(_REORDER, player, *(part for place in places for part in place))

    async def hide(self, player: str, room_id: str) -> bool:
        """False if it is running."""
        facts = self._facts(player, room_id, 0, is_member=True, is_running=False)
        keys = [player_key(player), *_Lists.of(player)]
        return bool(await self._redis.run(_HIDE, keys, facts, durable=True))

    async def hidden(self, player: str) -> list[str]:
        return await self._range(_Lists.of(player).hidden, 0, -1)

    async def running(self, player: str) -> list[str]:
        return await self._range(_Lists.of(player).running, 0, -1)

    async def count_running(self, player: str) -> int:
        return int(await self._redis.ask("ZCARD", _Lists.of(player).running))

    async def named_in(self, player: str) -> list[str]:
        """Also rooms that are no longer listed, or that the player has left."""
        named = await self._range(_Lists.of(player).named_in, 0, -1)
        return list({*named, *await self.listed(player), *await self._unindexed(player)})

    async def due_for_a_look(self, player: str, count: int) -> list[str]:
        span = 0, clock.now_ms(), "BYSCORE", "LIMIT", 0, count
        return await self._range(_Lists.of(player).named_in, *span)

    async def unlist(self, player: str, room_ids: Iterable[str], most: int) -> bool:
        """Unlist as few of these as will leave at most so many. False if they were not enough."""
        return bool(await self._run(_UNLIST, player, most, *room_ids) <= most)

    async def forget_rooms(self, player: str, room_ids: list[str]) -> None:
        """They have expired, or name the player no longer."""
        key = player_key(player)
        await self._redis.call(key, ("DEL", *(_noted(player, each) for each in room_ids)))
        for each in _Lists.of(player):
            await self._redis.call(key, ("ZREM", each, *room_ids))

    async def renew(self, player: str) -> None:
        for key in _Lists.of(player):
            await self._redis.ask("PEXPIRE", key, LONGER_LIFETIME_MS)

    async def statistics(self, player: str) -> list[Statistic]:
        stored = await self._redis.ask("HGETALL", player_key(player))
        found = []
        for field, value in as_dict(stored).items():
            if field.startswith(b"stat:"):
                _, variant, mode, name = field.decode().split(":", 3)
                found.append(Statistic(variant, cast(Mode, mode), name, int(value)))
        return found

    async def _unindexed(self, player: str) -> set[str]:
        """A player who was made in format 1 has `noted` keys that only a scan can find."""
        key, prefix = player_key(player), _noted(player, "")
        found: set[str] = set()
        exists, is_indexed = await self._redis.ask("HMGET", key, "format", "indexed")
        cursor = b"0" if exists and not is_indexed else None
        while cursor:
            scan = ("SCAN", cursor, "MATCH", f"{prefix}*", "COUNT", _SCANNED_AT_ONCE)
            (reply,) = await self._redis.ask_server(key, scan)
            if isinstance(reply, Exception):
                break
            found.update(each.decode().removeprefix(prefix) for each in reply[1])
            cursor = reply[0] != b"0" and reply[0]
        return found

    def _facts(
        self,
        player: str,
        room_id: str,
        at_ms: int,
        is_member: bool,
        is_running: bool,
        is_awaited: bool = False,
    ) -> bytes:
        return msgspec.json.encode(
            {
                "id": room_id,
                "at_ms": at_ms,
                "is_member": is_member,
                "is_running": is_running,
                "is_awaited": is_awaited,
                "look_again_ms": clock.now_ms() + self._remember_ms,
                "lifetime_ms": LONGER_LIFETIME_MS,
                "channel": self._redis.channel(player_key(player)),
            }
        )

    async def _range(self, key: str, *arguments: Argument) -> list[str]:
        return [each.decode() for each in await self._redis.ask("ZRANGE", key, *arguments)]

    async def _run(self, script: Script, player: str, *arguments: Argument) -> Any:
        return await self._redis.run(script, [player_key(player), *_Lists.of(player)], *arguments)


def _noted(player: str, room_id: str) -> str:
    """The mark of the room's last entry that was filed for the player."""
    return f"{player_key(player)}:noted:{room_id}"
