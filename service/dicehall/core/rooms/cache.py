"""Rooms as this process left them, so that the next move need not begin with a read.

A cached room is only a guess. It may be built on, since the commit fails if the room has changed,
but no answer or refusal may be given from it.
"""

from collections import OrderedDict

from .store import StoredRoom

_ROOMS_REMEMBERED = 4096


class RoomCache:
    def __init__(self) -> None:
        self._rooms: OrderedDict[str, StoredRoom] = OrderedDict()
        self._moved_elsewhere: set[str] = set()

    def guess(self, room_id: str) -> StoredRoom | None:
        """A wrong guess costs a commit, so after one there is none until it would be right."""
        return None if room_id in self._moved_elsewhere else self._rooms.get(room_id)

    def note_wrong_guess(self, room_id: str) -> None:
        if room_id in self._rooms:
            self._moved_elsewhere.add(room_id)

    def compare(self, read: StoredRoom) -> None:
        """Learn whether a guess would have been right."""
        room_id = read.record.room.id
        if (left := self._rooms.get(room_id)) and left.revision == read.revision:
            self._moved_elsewhere.discard(room_id)

    def remember(self, stored: StoredRoom) -> None:
        room_id = stored.record.room.id
        self._rooms[room_id] = stored
        self._rooms.move_to_end(room_id)
        if len(self._rooms) > _ROOMS_REMEMBERED:
            oldest, _ = self._rooms.popitem(last=False)
            self._moved_elsewhere.discard(oldest)
