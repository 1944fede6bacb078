"""Bringing a room into line with what has become of a player: an erasure, a new name or an app."""

from dataclasses import dataclass
from typing import TypeVar

from msgspec.structs import replace

from dicehall_engine.commands import Erase, Rename

from . import formats, signatures
from .presence import PresenceStore
from .referee import Referee
from .renaming import Renamer
from .rewriting import Rewriter
from .store import RoomStore, StoredRoom

_Value = TypeVar("_Value")


@dataclass
class Amendments:
    """Each is safe to repeat, and to run beside any other change."""

    _rooms: RoomStore
    _presence: PresenceStore
    _referee: Referee
    _rewriter: Rewriter

    async def unseat(self, room_id: str, player: str) -> None:
        await self._referee.submit_if_possible(room_id, Erase(player))

    async def erase(self, room_id: str, player: str) -> None:
        """Out of their seat, then the room's record, then its past."""
        while stored := await self._rooms.find(room_id):
            if _has_a_part(stored, player):
                await self.unseat(room_id, player)
                continue
            record, metadata = stored.record, stored.record.metadata
            record = replace(
                record,
                apps=_without(record.apps, player),
                usage=replace(record.usage, commands=_without(record.usage.commands, player)),
                metadata=None if metadata and metadata.owner == player else metadata,
            )
            if await self._rewrite(stored, record, player, signatures.stand_in(record, player)):
                return await self._presence.forget(room_id, player)
        return None

    async def rename(self, room_id: str, player: str, name: str | None) -> None:
        """By an event, so that the room's readers see it, and then in its past."""
        await self._referee.submit_if_possible(room_id, Rename(player, name))
        while stored := await self._rooms.find(room_id):
            if await self._rewrite(stored, stored.record, player, player, name):
                return

    async def note_app(self, room_id: str, player: str, app: str) -> None:
        while (stored := await self._rooms.find(room_id)) and _has_a_part(stored, player):
            if await self._rewriter.record(stored, stored.record.with_app(player, app)):
                return

    async def _rewrite(
        self,
        stored: StoredRoom,
        record: formats.RoomRecord,
        player: str,
        new_id: str,
        name: str | None = None,
    ) -> bool:
        """False if the room has changed meanwhile."""
        renamed = Renamer(player, new_id, name).checkpoint(formats.encode(record.room))
        record = replace(record, room=formats.decode_checkpoint(renamed))
        return await self._rewriter.record(stored, record) and await self._rewriter.past(
            record.room.id, Renamer(player, new_id, name)
        )


def _has_a_part(stored: StoredRoom, player: str) -> bool:
    room = stored.record.room
    return room.status != "closed" and player in room.members | room.invitees


def _without(items: dict[str, _Value], player: str) -> dict[str, _Value]:
    return {each: value for each, value in items.items() if each != player}
