"""Knowing which partitions have work due, without asking all of them every second.

A node that schedules work says that its partition is busy. Every node looks at the busy ones, and
remembers when each has something due next.
"""

import itertools
import math

from dicehall.common import clock
from dicehall.common.background import Background
from dicehall.storage.client import RedisClient
from dicehall.storage.partitions import PARTITIONS, partition_of

from .queues import queues_of

_BUSY_PARTITIONS = "dicehall:busy-partitions"
_ANNOUNCEMENT_MS = 2000
# Long enough for a commit that follows an announcement closely and is then slow to arrive.
_BUSY_MS = 6000
# For work that nobody announced, such as what a backup brought with it.
_SPOT_CHECKS = 2


class Agenda:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis
        self._due_ms = [0.0] * PARTITIONS
        """0 where it is not known."""
        self._announced_ms = [0] * PARTITIONS
        self._spot_checks = itertools.cycle(range(PARTITIONS))
        self._background = Background()

    def announce(self, partition: int) -> None:
        """To be called before the write that schedules a job, in case this node dies after it."""
        now = clock.now_ms()
        self._due_ms[partition] = 0
        if abs(now - self._announced_ms[partition]) > _ANNOUNCEMENT_MS:
            self._announced_ms[partition], key = now, _BUSY_PARTITIONS
            commands = ("ZADD", key, now, partition), ("PEXPIRE", key, 10 * _BUSY_MS)
            self._background.run(self._redis.ask_server(key, *commands))

    def check_soon(self, subject: str) -> None:
        """Someone is waiting on this, so its work must not be left to a spot check."""
        self._due_ms[partition_of(subject)] = 0

    async def partitions_with_work(self, due_by_ms: int) -> list[int]:
        for partition in (*await self._busy(), *itertools.islice(self._spot_checks, _SPOT_CHECKS)):
            self._due_ms[partition] = 0
        doubtful = [partition for partition, due in enumerate(self._due_ms) if due <= due_by_ms]
        queues = (queue for partition in doubtful for queue in queues_of(partition))
        firsts = await self._redis.ask_each("ZRANGE", queues, 0, 0, "WITHSCORES")
        for partition, *own in zip(doubtful, firsts[::2], firsts[1::2], strict=True):
            # After an error, claiming meets it again, and follows a redirect or reports it.
            if not any(isinstance(first, Exception) for first in own):
                times = [float(first[1]) for first in own if first]
                self._due_ms[partition] = min(times, default=math.inf)
        return [partition for partition in doubtful if self._due_ms[partition] <= due_by_ms]

    async def _busy(self) -> list[int]:
        since = clock.now_ms() - _BUSY_MS
        (busy,) = await self._redis.ask_each("ZRANGE", [_BUSY_PARTITIONS], since, "+inf", "BYSCORE")
        return list(range(PARTITIONS) if isinstance(busy, Exception) else map(int, busy))
