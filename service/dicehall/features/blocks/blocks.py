"""Who has blocked whom. It lies in the slot of the seeks, so that one script can match round it."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from dicehall.common import clock, metrics
from dicehall.common.errors import OverQuota
from dicehall.core import Core
from dicehall.core.limits.quotas import Caller
from dicehall.core.players.identity import player_not_found
from dicehall.core.players.store import LONGER_LIFETIME_MS
from dicehall.core.rooms.formats import Cursor
from dicehall.storage.client import Script
from dicehall.storage.partitions import SEEKS_PARTITION, prefix
from dicehall.storage.replies import as_dict
from dicehall_engine.errors import Malformed

MOST_BLOCKS = 1000

_BLOCK = Script(__name__, "block")
_UNBLOCK = Script(__name__, "unblock")
_ERASED_AT_ONCE = 100
_KIB_OF_A_BLOCK = 1

_Hook = Callable[[str, str], Awaitable[None]]


def blocks_key(player: str) -> str:
    """`matchmaking/lua/matching.lua` reads it too."""
    return f"{prefix(SEEKS_PARTITION)}:blocks:{player}"


def _blockers_key(player: str) -> str:
    return f"{prefix(SEEKS_PARTITION)}:blockers:{player}"


class Blocks:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._redis = core.redis
        self.on_block: list[_Hook] = []
        """Each is given the blocker and the blocked, as are those of the next."""
        self.on_unblock: list[_Hook] = []
        core.hooks.on_renewal.append(self._renew)
        core.hooks.on_erasure.append(self._erase)

    async def block(self, blocker: str, blocked: str, payer: Caller) -> None:
        if blocker == blocked:
            raise Malformed("invalid_request", "You cannot block yourself.")
        if not await self._core.player_store.profile(blocked):
            raise player_not_found()
        adding = partial(self._add, blocker, blocked)
        if not await self._core.limiter.for_memory(payer, _KIB_OF_A_BLOCK, adding):
            raise OverQuota(
                "too_many_blocks", f"You have blocked {MOST_BLOCKS} players. Unblock one first.", 60
            )
        metrics.BLOCKS.inc()
        for hear in self.on_block:
            await hear(blocker, blocked)

    async def unblock(self, blocker: str, blocked: str) -> None:
        await self._remove(blocker, blocked)
        for hear in self.on_unblock:
            await hear(blocker, blocked)

    async def has(self, blocker: str, blocked: str) -> bool:
        return await self._redis.ask("ZSCORE", blocks_key(blocker), blocked) is not None

    async def of(self, blocker: str) -> list[Cursor]:
        """When each was blocked, and their id; the latest first."""
        reply = as_dict(await self._redis.ask("ZRANGE", blocks_key(blocker), 0, -1, "WITHSCORES"))
        return sorted((Cursor(int(at), id.decode()) for id, at in reply.items()), reverse=True)

    async def blockers_of(self, player: str, surely: Iterable[str]) -> set[str]:
        """The latest thousand, and any of these others who are among the rest."""
        latest = set(await self._latest(_blockers_key(player), MOST_BLOCKS))
        others = surely if len(latest) == MOST_BLOCKS else ()
        return latest | {each for each in others if await self.has(each, player)}

    async def _latest(self, key: str, count: int) -> list[str]:
        return [each.decode() for each in await self._redis.ask("ZRANGE", key, -count, -1)]

    async def _add(self, blocker: str, blocked: str) -> bool:
        keys = blocks_key(blocker), _blockers_key(blocked)
        terms = clock.now_ms(), MOST_BLOCKS, LONGER_LIFETIME_MS
        return bool(await self._redis.run(_BLOCK, keys, blocker, blocked, *terms, durable=True))

    async def _remove(self, blocker: str, blocked: str) -> None:
        keys = blocks_key(blocker), _blockers_key(blocked)
        await self._redis.run(_UNBLOCK, keys, blocker, blocked, durable=True)

    async def _renew(self, player: str) -> None:
        for key in (blocks_key(player), _blockers_key(player)):
            await self._redis.ask("PEXPIRE", key, LONGER_LIFETIME_MS)

    async def _erase(self, player: str) -> None:
        while some := await self._latest(blocks_key(player), _ERASED_AT_ONCE):
            await asyncio.gather(*(self._remove(player, each) for each in some))
        while some := await self._latest(_blockers_key(player), _ERASED_AT_ONCE):
            await asyncio.gather(*(self._remove(each, player) for each in some))
