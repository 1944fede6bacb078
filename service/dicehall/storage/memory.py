"""Metrics that see a full Redis coming."""

import asyncio
import contextlib
from typing import NamedTuple

from dicehall.common import metrics

from .client import RedisClient
from .failures import FAILURES
from .info import read_info

_INTERVAL_SECONDS = 30


class _Memory(NamedTuple):
    used: int
    limit: int


async def watch_memory(redis: RedisClient) -> None:
    while True:
        if memories := await _memories(redis):
            fullest = max(memories, key=lambda each: each.used / each.limit)
            metrics.REDIS_MEMORY.set(fullest.used)
            metrics.REDIS_MEMORY_LIMIT.set(fullest.limit)
        await asyncio.sleep(_INTERVAL_SECONDS)


async def _memories(redis: RedisClient) -> list[_Memory]:
    """Of the primaries that tell."""
    memories = []
    for primary in redis.topology.primaries:
        with contextlib.suppress(*FAILURES):
            info = await read_info(redis.pipeline(primary), "memory")
            if limit := int(info.get("maxmemory", 0)) or int(info.get("total_system_memory", 0)):
                memories.append(_Memory(int(info["used_memory"]), limit))
    return memories
