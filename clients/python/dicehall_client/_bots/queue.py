"""The invitations and rematches for which a bot has no place yet."""

from collections.abc import Collection

from .._async.room import AsyncRoom


class Queue:
    """Whoever holds the fewest places goes first, and among those who has waited longest."""

    def __init__(self) -> None:
        self._rooms: dict[str, AsyncRoom] = {}

    def __bool__(self) -> bool:
        return bool(self._rooms)

    def add(self, room: AsyncRoom) -> None:
        self._rooms[room.id] = room

    def discard(self, room_id: str) -> None:
        self._rooms.pop(room_id, None)

    def keep_only(self, room_ids: Collection[str]) -> None:
        self._rooms = {key: room for key, room in self._rooms.items() if key in room_ids}

    def send_back(self, played: AsyncRoom) -> None:
        """Those who have just had a game begin their wait again."""
        for room in [each for each in self._rooms.values() if _rivals(each) & _rivals(played)]:
            self.add(self._rooms.pop(room.id))

    def take_next(self, playing: Collection[AsyncRoom]) -> AsyncRoom:
        def places_held(room: AsyncRoom) -> int:
            return sum(bool(_rivals(room) & _rivals(each)) for each in playing)

        return self._rooms.pop(min(self._rooms.values(), key=places_held).id)


def _rivals(room: AsyncRoom) -> set[str | None]:
    people = {room.state.host_player_id, *(seat.player_id for seat in room.state.seats)}
    return people - {None, room._session.player_id}
