"""Knowing which partitions have work due, without asking all of them every second.

A node that schedules work says that its partition is busy. Every node looks at the busy ones, and
remembers when each has something due next.
"""

import itertools
import math

from .. import clock
from ..background import Background
from . import keys
from .link import Link

_ANNOUNCEMENT_MS = 2000
# Long enough for a commit that follows an announcement closely and is then slow to arrive.
_BUSY_MS = 6000
# For work that nobody announced, such as that of an earlier release's node.
_SPOT_CHECKS = 2


class Agenda:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._due_ms = [0.0] * keys.PARTITIONS
        """0 where it is not known."""
        self._announced_ms = [0] * keys.PARTITIONS
        self._spot_checks = itertools.cycle(range(keys.PARTITIONS))
        self._background = Background()

    def announce(self, room_id: str) -> None:
        partition, now = keys.partition_of(room_id), clock.now_ms()
        self._due_ms[partition] = 0
        if abs(now - self._announced_ms[partition]) > _ANNOUNCEMENT_MS:
            self._announced_ms[partition], key = now, keys.BUSY_PARTITIONS
            commands = ("ZADD", key, now, partition), ("PEXPIRE", key, 10 * _BUSY_MS)
            self._background.run(self._link.ask_server(key, *commands))

    def check_soon(self, room_id: str) -> None:
        """Someone is waiting on this room, so its work must not be left to a spot check."""
        self._due_ms[keys.partition_of(room_id)] = 0

    async def partitions_with_work(self, due_by_ms: int) -> list[int]:
        for partition in (*await self._busy(), *itertools.islice(self._spot_checks, _SPOT_CHECKS)):
            self._due_ms[partition] = 0
        doubtful = [partition for partition, due in enumerate(self._due_ms) if due <= due_by_ms]
        firsts = await self._link.ask_each("ZRANGE", map(keys.due, doubtful), 0, 0, "WITHSCORES")
        for partition, first in zip(doubtful, firsts, strict=True):
            # After an error, claiming meets it again, and follows a redirect or reports it.
            if not isinstance(first, Exception):
                self._due_ms[partition] = float(first[1]) if first else math.inf
        return [partition for partition in doubtful if self._due_ms[partition] <= due_by_ms]

    async def _busy(self) -> list[int]:
        since = clock.now_ms() - _BUSY_MS
        (busy,) = await self._link.ask_each(
            "ZRANGE", [keys.BUSY_PARTITIONS], since, "+inf", "BYSCORE"
        )
        return list(range(keys.PARTITIONS) if isinstance(busy, Exception) else map(int, busy))
