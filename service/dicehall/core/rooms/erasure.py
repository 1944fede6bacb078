"""Taking an erased player out of a room: out of their seat, then its record, then its past."""

import asyncio
from typing import TypeVar

from msgspec.structs import replace

from dicehall.common.settings import Settings
from dicehall.storage.client import RedisClient, Script
from dicehall.storage.replies import as_dict
from dicehall_engine.commands import Erase
from dicehall_engine.rules.draft import Change

from . import formats, keys, signatures
from .anonymity import Anonymiser
from .commits import commit_for
from .packs import Pack
from .presence import PresenceStore
from .referee import Referee
from .store import RoomStore, StoredRoom

_Value = TypeVar("_Value")

_READ_PAST = Script(__name__, "read_past")
_REWRITE_PAST = Script(__name__, "rewrite_past")


class RoomEraser:
    def __init__(
        self,
        redis: RedisClient,
        rooms: RoomStore,
        presence: PresenceStore,
        referee: Referee,
        settings: Settings,
    ) -> None:
        self._redis = redis
        self._rooms = rooms
        self._presence = presence
        self._referee = referee
        self._settings = settings

    async def unseat(self, room_id: str, player: str) -> None:
        await self._referee.submit_if_possible(room_id, Erase(player))

    async def erase(self, room_id: str, player: str) -> None:
        """Safe to repeat, and to run beside any other change."""
        while stored := await self._rooms.find(room_id):
            if _has_a_part(stored, player):
                await self.unseat(room_id, player)
                continue
            stand_in = signatures.stand_in(stored.record, player)
            if await self._rewrite_record(stored, player, stand_in) and await self._rewrite_past(
                room_id, Anonymiser(player, stand_in)
            ):
                return await self._presence.forget(room_id, player)
        return None

    async def _rewrite_record(self, stored: StoredRoom, player: str, stand_in: str) -> bool:
        record = stored.record
        if player.encode() not in formats.encode(record):
            return True
        anonymous = Anonymiser(player, stand_in).checkpoint(formats.encode(record.room))
        record = replace(
            record,
            apps=_without(record.apps, player),
            metadata=None
            if record.metadata and record.metadata.owner == player
            else record.metadata,
            usage=replace(record.usage, commands=_without(record.usage.commands, player)),
        )
        change = Change(formats.decode_checkpoint(anonymous), (), record.secret)
        commit = commit_for(record, stored.bill, change, Erase(player), self._settings)
        return await self._rooms.commit(stored, commit) is not None

    async def _rewrite_past(self, room_id: str, anonymiser: Anonymiser) -> bool:
        pairs, lines = await self._redis.run(_READ_PAST, keys.room(room_id))
        fields = {name.decode(): value for name, value in as_dict(pairs).items()}
        if not fields:
            return True
        rewriting = _Rewriting(anonymiser, fields, lines)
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

    def __init__(
        self, anonymiser: Anonymiser, fields: dict[str, bytes], lines: list[bytes]
    ) -> None:
        self._anonymiser = anonymiser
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
            if (new := self._anonymiser.line(line)) != line:
                self.new_lines[line.decode()] = new.decode()
        for checkpoint in unpacked:
            self._checkpoint(checkpoint)

    def _pack(self, field: str, is_kept: bool) -> None:
        """Of a round that is no longer kept, only the checkpoint is ever read."""
        pack = Pack.decode(self._fields[field])
        lines = list(map(self._anonymiser.line, pack.lines)) if is_kept else []
        if (new := Pack(self._anonymiser.checkpoint(pack.checkpoint), lines)) != pack:
            self.new_fields[field] = new.encode()

    def _checkpoint(self, field: str) -> None:
        if (new := self._anonymiser.checkpoint(self._fields[field])) != self._fields[field]:
            self.new_fields[field] = new


def _has_a_part(stored: StoredRoom, player: str) -> bool:
    room = stored.record.room
    return room.status != "closed" and player in room.members | room.invitees


def _without(items: dict[str, _Value], player: str) -> dict[str, _Value]:
    return {each: value for each, value in items.items() if each != player}
