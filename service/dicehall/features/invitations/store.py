"""A player's invitations, in their slot. The rooms are the truth, and this is only an index."""

from dicehall.common import clock
from dicehall.core.players.store import LIFETIME_MS, player_key
from dicehall.core.rooms.formats import Cursor
from dicehall.storage.client import RedisClient, Script
from dicehall.storage.replies import as_dict

_LIST = Script(__name__, "list_invitation")


class InvitationStore:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def hold_place(self, player: str, room_id: str, most: int) -> bool:
        """For a room that is about to be made. False if they have so many invitations already."""
        keys = [player_key(player), _key(player, is_match=False)]
        arguments = room_id, clock.now_ms(), LIFETIME_MS, most, ""
        listed: int | None = await self._redis.run(_LIST, keys, *arguments)
        return listed != 0

    async def announce(self, player: str, room_id: str, is_match: bool) -> bool:
        """List a room that has been made, and tell their inboxes. False if they do not exist."""
        keys = [player_key(player), _key(player, is_match)]
        arguments = room_id, clock.now_ms(), LIFETIME_MS, "", self._redis.channel(keys[0])
        return bool(await self._redis.run(_LIST, keys, *arguments, durable=True))

    async def places(self, player: str) -> list[Cursor]:
        """When each room was listed, and its id; the latest first."""
        found = []
        for key in _keys(player):
            reply = await self._redis.ask("ZRANGE", key, 0, -1, "WITHSCORES")
            pairs = as_dict(reply).items()
            found += [Cursor(int(at_ms), room_id.decode()) for room_id, at_ms in pairs]
        return sorted(found, reverse=True)

    async def unlist(self, player: str, *room_ids: str) -> None:
        for key in _keys(player) if room_ids else ():
            await self._redis.ask("ZREM", key, *room_ids)


def _key(player: str, is_match: bool) -> str:
    return f"{player_key(player)}:{'matches' if is_match else 'invitations'}"


def _keys(player: str) -> tuple[str, str]:
    return _key(player, is_match=False), _key(player, is_match=True)
