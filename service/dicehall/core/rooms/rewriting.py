"""Writing a room's record and its past again, with no new event."""

import asyncio

from dicehall.common.settings import Settings
from dicehall.storage.client import RedisClient, Script
from dicehall.storage.replies import as_dict
from dicehall_engine.commands import Erase
from dicehall_engine.rules.draft import Change

from . import formats, keys
from .commits import commit_for
from .packs import Pack
from .renaming import Renamer
from .store import RoomStore, StoredRoom

_READ_PAST = Script(__name__, "read_past")
_REWRITE_PAST = Script(__name__, "rewrite_past")


class Rewriter:
    def __init__(self, redis: RedisClient, rooms: RoomStore, settings: Settings) -> None:
        self._redis = redis
        self._rooms = rooms
        self._settings = settings

    async def record(self, stored: StoredRoom, record: formats.RoomRecord) -> bool:
        """False if the room has changed since it was read, as for the next."""
        if record == stored.record:
            return True
        # As an erasure, which is stored even when Redis is full.
        change, command = Change(record.room, (), record.secret), Erase("")
        commit = commit_for(record, stored.memory, change, command, self._settings)
        return await self._rooms.commit(stored, commit) is not None

    async def past(self, room_id: str, renamer: Renamer) -> bool:
        pairs, lines = await self._redis.run(_READ_PAST, keys.room(room_id))
        fields = {name.decode(): value for name, value in as_dict(pairs).items()}
        if not fields:
            return True
        rewriting = _Rewriting(renamer, fields, lines)
        await rewriting.go_through_past()
        if not (rewriting.new_fields or rewriting.new_lines):
            return True
        return bool(
            await self._redis.run(
                _REWRITE_PAST,
                keys.room(room_id),
                fields.get("edition", 0),
                formats.encode(rewriting.new_lines),
                *(part for pair in rewriting.new_fields.items() for part in pair),
                durable=True,
            )
        )


class _Rewriting:
    """What must change in a room's packs, checkpoints and log."""

    def __init__(self, renamer: Renamer, fields: dict[str, bytes], lines: list[bytes]) -> None:
        self._renamer = renamer
        self._fields = fields
        self._lines = lines
        self.new_fields: dict[str, bytes] = {}
        self.new_lines: dict[str, str] = {}

    async def go_through_past(self) -> None:
        record = formats.decode_record(self._fields["format"], self._fields["record"])
        unpacked = []
        for number in range(record.first_kept_round - 1, record.room.round + 1):
            checkpoint, pack = keys.round_fields(number)
            if pack in self._fields:
                self._pack(pack, is_kept=number >= record.first_kept_round)
                await asyncio.sleep(0)
            elif checkpoint in self._fields and number < record.first_kept_round:
                self._checkpoint(checkpoint)
            elif checkpoint in self._fields:
                unpacked.append(checkpoint)
        for line in self._lines:
            if (new := self._renamer.line(line)) != line:
                self.new_lines[line.decode()] = new.decode()
        for checkpoint in unpacked:
            self._checkpoint(checkpoint)

    def _pack(self, field: str, is_kept: bool) -> None:
        """Of a round that is no longer kept, only the checkpoint is ever read."""
        pack = Pack.decode(self._fields[field])
        lines = list(map(self._renamer.line, pack.lines)) if is_kept else []
        if (new := Pack(self._renamer.checkpoint(pack.checkpoint), lines)) != pack:
            self.new_fields[field] = new.encode()

    def _checkpoint(self, field: str) -> None:
        if (new := self._renamer.checkpoint(self._fields[field])) != self._fields[field]:
            self.new_fields[field] = new
