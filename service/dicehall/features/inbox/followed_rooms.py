"""The rooms whose channels one inbox hears, each as it was last seen."""

from collections.abc import Collection

from dicehall.common import clock
from dicehall.common.batches import batches
from dicehall.core import Core
from dicehall.core.rooms import keys
from dicehall.core.rooms.view import encode_view
from dicehall.storage.subscriptions import Listener

from .sightings import Sighting, sight

_FOLLOWED_AT_ONCE = 10


class FollowedRooms:
    __slots__ = ("_core", "_listener", "_player", "_seen")

    def __init__(self, core: Core, player: str, listener: Listener) -> None:
        self._core = core
        self._player = player
        self._listener = listener
        self._seen: dict[str, Sighting | None] = {}
        """None for a room that is subscribed to, and not yet read."""

    def __len__(self) -> int:
        return len(self._seen)

    def last_seen(self, room_id: str) -> Sighting | None:
        return self._seen.get(room_id)

    def note(self, seen: Sighting) -> None:
        self._seen[seen.room_id] = seen

    def expired(self) -> list[str]:
        now = clock.now_ms()
        return [seen.room_id for seen in self._seen.values() if seen and seen.expires_ms <= now]

    async def follow(self, room_ids: list[str]) -> list[tuple[Sighting, bytes]]:
        """Those that are the player's, with their views. The others are not followed after all."""
        found = []
        for some in batches(room_ids, _FOLLOWED_AT_ONCE):
            found += await self._follow_some(some)
        return found

    def unfollow(self, room_id: str) -> None:
        del self._seen[room_id]
        self._core.subscriptions.unsubscribe(keys.room(room_id).state, self._listener)

    def keep_only(self, room_ids: Collection[str]) -> None:
        for room_id in self._seen.keys() - set(room_ids):
            self.unfollow(room_id)

    async def _follow_some(self, room_ids: list[str]) -> list[tuple[Sighting, bytes]]:
        """Each is subscribed to before it is read, so that nothing falls between."""
        core, found = self._core, []
        self._seen.update(dict.fromkeys(room_ids))
        for room_id in room_ids:
            await core.subscriptions.subscribe(keys.room(room_id).state, self._listener)
        for record in await core.rooms.find_records(room_ids):
            view = encode_view(record.room, core.settings, record.metadata)
            if (seen := sight(view, self._player)).role:
                self.note(seen)
                found.append((seen, view))
        for room_id in room_ids:
            if self._seen[room_id] is None:
                self.unfollow(room_id)
        return found
