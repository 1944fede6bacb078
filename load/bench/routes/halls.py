"""A running node whose stores are filled to some scale. Each part is made when first needed."""

import asyncio
import contextlib
import sys
import tempfile
from collections.abc import Awaitable, Callable, Iterator
from functools import cached_property
from itertools import chain
from typing import Any, TypeVar

from dicehall.common import clock, ids
from dicehall.core.jobs.queues import queues_of
from dicehall.storage.partitions import PARTITIONS
from tests.support.governing import KEY_FLAGS, Key
from tests.support.processes import ROOT, Node, RedisServer, eventually

from .. import history
from ..games import Store, empty_store
from . import filling
from .meter import Meter

_Result = TypeVar("_Result")

_PLAYERS, _GAMES, _OF_EACH_LIST = 1000, 2000, 100
_LONGEST_JOBS_SECONDS, _LONGEST_LEASE_MS = 120, 60_000
_QUOTAS = (
    *("players-per-hour", "rooms-per-hour", "variants-per-hour", "exports-per-hour"),
    *("invitations-per-hour", "reports-per-hour"),
)
_FLAGS = (
    *KEY_FLAGS,
    *("--abandon-after-seconds", 1, "--skip-after-seconds", 1),
    *(part for quota in _QUOTAS for part in (f"--{quota}", 10**6)),
)


class Hall:
    def __init__(self, node: Any, store: Store, scale: int) -> None:
        self.node, self.meter, self._store = node, Meter(node, store.server), store
        self.scale, self.list_length = scale, scale * _OF_EACH_LIST
        self.players = [ids.new_id() for _ in range(scale * _PLAYERS)]
        self.veteran = Key(node, "TAVERN").member(name="Veteran")
        """A member of the club, who has much in each of their lists."""
        self._made: dict[tuple[object, ...], Any] = {}

    def fill(self) -> None:
        shares = history.Shares(125 * self.scale, "tavern", self.list_length, clubs_share=0.5)
        size, (rival, *_) = _GAMES * self.scale, self.players
        asyncio.run(history.sign_up(self.node.store.url, self._store, self.players, shares))
        asyncio.run(history.fill(self._store, size, self.veteran.id, rival, self.players, shares))

    @cached_property
    def some_players(self) -> tuple[str, ...]:
        """As many as a list is long."""
        return tuple(self.players[: self.list_length])

    def store(self, work: Callable[..., Awaitable[_Result]], *arguments: object) -> _Result:
        """Call a function of `filling`, and wait for the jobs that it leaves."""
        result = asyncio.run(filling.call(self.node.store.url, self._store.url, work, *arguments))
        self.await_jobs()
        return result

    def await_jobs(self) -> None:
        eventually(lambda: not self._has_jobs(), _LONGEST_JOBS_SECONDS)
        self.meter.await_quiet()

    def _has_jobs(self) -> bool:
        """Those that are due, and those that are leased, whose times end in a half."""
        now, pipeline = clock.now_ms(), self.node.store.client.pipeline(transaction=False)
        for queue in chain.from_iterable(map(queues_of, range(PARTITIONS))):
            pipeline.zrangebyscore(queue, 0, now + _LONGEST_LEASE_MS, withscores=True)
        return any(due <= now or due % 1 for jobs in pipeline.execute() for _, due in jobs)

    def once(self, work: Callable[..., Awaitable[_Result]], *arguments: object) -> _Result:
        if (key := (work, *arguments)) not in self._made:
            self._made[key] = self.store(work, *arguments)
        result: _Result = self._made[key]
        return result


@contextlib.contextmanager
def filled_hall(kind: str, scale: int) -> Iterator[Hall]:
    program = [sys.executable, "-m", f"{__package__}.watched"]
    with (
        empty_store(kind) as store,
        tempfile.TemporaryDirectory(prefix="dicehall-load-") as folder,
        RedisServer(f"{folder}/redis") as redis,
    ):
        flags = "--database-url", store.url, *_FLAGS
        with Node(folder, redis.url, *flags, program=program, PYTHONPATH=str(ROOT)) as node:
            node.store = redis
            (hall := Hall(node, store, scale)).fill()
            yield hall
