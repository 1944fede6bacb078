"""Getting a variant's solution: shipped, held here, kept in Redis, or still to be made."""

import asyncio
from typing import Literal

from cachetools import LRUCache, TTLCache
from msgspec import Struct

from dicehall.common.background import Background
from dicehall.common.errors import Unavailable
from dicehall_engine.strategy.solutions import Solution, is_exact, is_shipped, shipped, solution_key
from dicehall_engine.variants import Variant

from .solution_store import SolutionStore
from .solving import Solving

_HELD_BYTES = 96 * 2**20
_OBJECT_BYTES = 64 * 1024
_RETRY_SECONDS = 2


class Solver(Struct):
    """Whether the variant has been solved. Until then computers wait, and there is no advice.

    `expected` is the mean score of `hard`. It is null while `solving`, and in Poker Dice.
    """

    status: Literal["solving", "ready"]
    exact: bool
    expected: float | None


class Solutions:
    """Each method puts rules in line if they need it, in the turn of their `owner`."""

    def __init__(self, store: SolutionStore, solving: Solving) -> None:
        self._store = store
        self._solving = solving
        self._held: LRUCache[str, Solution] = LRUCache(
            _HELD_BYTES, lambda solution: solution.size + _OBJECT_BYTES
        )
        self._lately_used: TTLCache[str, bool] = TTLCache(4096, ttl=10)
        self._loading: dict[str, asyncio.Task[Solution | None]] = {}
        self._background = Background()

    async def find(self, variant: Variant, owner: str) -> Solution | None:
        key = solution_key(variant)
        if (solution := self._held.get(key) or await self._load_once(key)) is None:
            await self._ask(variant, owner)
        elif not is_shipped(key):
            await self._note_use(key)
        return solution

    async def require(self, variant: Variant, owner: str) -> Solution:
        if solution := await self.find(variant, owner):
            return solution
        raise Unavailable(
            "solving", "These rules are being solved. Try again shortly.", _RETRY_SECONDS
        )

    async def status(self, variant: Variant, owner: str) -> Solver:
        if is_shipped(key := solution_key(variant)):
            return Solver("ready", is_exact(variant), (await self.require(variant, owner)).expected)
        if stored := await self._store.find(key):
            await self._note_use(key)
            return Solver("ready", is_exact(variant), stored.expected)
        await self._ask(variant, owner)
        return Solver("solving", is_exact(variant), None)

    async def pin(self, holder: str, variant: Variant | None) -> None:
        """Keep its solution for as long as the holder names it."""
        await self._store.pin(holder, solution_key(variant) if variant else None)
        if variant and not is_shipped(solution_key(variant)):
            await self._ask(variant, holder)

    async def _ask(self, variant: Variant, owner: str) -> None:
        await self._store.join_line(solution_key(variant), variant.for_scoring().definition, owner)
        self._solving.wake()

    async def _note_use(self, key: str) -> None:
        if key not in self._lately_used:
            self._lately_used[key] = True
            await self._store.note_use(key)

    async def _load_once(self, key: str) -> Solution | None:
        if key not in self._loading:
            self._loading[key] = self._background.run(self._load(key))
            self._loading[key].add_done_callback(lambda _: self._loading.pop(key))
        return await asyncio.shield(self._loading[key])

    async def _load(self, key: str) -> Solution | None:
        # In a thread, since unpacking a large one would hold up moves.
        if is_shipped(key):
            solution = await asyncio.to_thread(shipped, key)
        elif (stored := await self._store.find(key)) and (
            encoded := await self._store.read(stored)
        ):
            solution = await asyncio.to_thread(Solution.decode, key, encoded)
        else:
            return None
        self._held[key] = solution
        return solution
