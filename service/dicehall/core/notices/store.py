"""A player's notices, in the slot of their hash, so that none is added once they are erased."""

from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from dicehall.common import clock
from dicehall.core.players.store import player_key
from dicehall.storage.client import RedisClient, Script

from .shapes import Notice, TournamentChangedNotice

_ADD = Script(__name__, "add_notice")
_READ = Script(__name__, "read_notices")
_MARK_READ = Script(__name__, "mark_read")

MOST_KEPT = 100
KEPT_MS = 30 * clock.DAY_MS
REMEMBERED_MS = KEPT_MS + clock.DAY_MS
"""How long it is known that a notice was made."""
CHANGED = b"notice"
"""What the player's channel says when a notice is added or read."""

_NOT_STORED = "created_at", "read", "text"
_decode = msgspec.json.Decoder(Notice).decode


class Added(NamedTuple):
    is_new: bool
    number: int
    app: str | None


class Kept(NamedTuple):
    notices: list[Notice]
    """The earliest first."""
    unread: int
    last_number: int


class NoticeStore:
    """A notice's *number* is its `created_at` in ms. A player's numbers only rise."""

    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def add(self, player: str, notice: Notice) -> Added:
        fields = msgspec.to_builtins(notice) | {"happened_ms": clock.to_ms(notice.happened_at)}
        body = msgspec.json.encode({k: v for k, v in fields.items() if k not in _NOT_STORED})
        replaces = int(isinstance(notice, TournamentChangedNotice))
        arguments = notice.id, body, replaces, self._channel(player), clock.now_ms()
        is_new, number, app = await self._redis.run(
            _ADD, _keys(player), *arguments, MOST_KEPT, KEPT_MS, REMEMBERED_MS, durable=True
        )
        return Added(bool(is_new), number, app.decode() if app else None)

    async def read(self, player: str, after: int) -> Kept:
        oldest = clock.now_ms() - KEPT_MS
        read, unread, last, found = await self._redis.run(_READ, _keys(player), oldest, after)
        notices = [
            replace(_decode(body), created_at=clock.from_ms(number), read=number <= read)
            for body, number in zip(found[::2], map(int, found[1::2]), strict=True)
        ]
        return Kept(notices, unread, last)

    async def mark_read(self, player: str, id: str) -> bool:
        arguments = id, self._channel(player), REMEMBERED_MS
        return bool(await self._redis.run(_MARK_READ, _keys(player), *arguments, durable=True))

    async def delete(self, player: str) -> None:
        await self._redis.ask("DEL", *_keys(player)[1:], durable=True)

    def _channel(self, player: str) -> str:
        return self._redis.channel(player_key(player))


def _keys(player: str) -> list[str]:
    return [player_key(player), f"dicehall:{{{player}}}:notices", f"dicehall:{{{player}}}:told"]
