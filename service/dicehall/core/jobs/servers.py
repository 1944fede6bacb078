"""Reaching each Redis server that holds rooms, however many there are."""

import re
from collections.abc import AsyncIterator
from functools import partial
from typing import Any

from dicehall.common.background import patiently
from dicehall.common.errors import Unavailable
from dicehall.common.ids import ID_LENGTH
from dicehall.storage.client import RedisClient
from dicehall.storage.partitions import PARTITIONS, prefix
from dicehall.storage.topology import Address

_ID = re.compile(rf"\w{{{ID_LENGTH}}}")
_SCANNED_AT_ONCE = 500


def server_of(redis: RedisClient, partition: int) -> Address:
    return redis.topology.address_of(prefix(partition))


def prefix_for_each_server(redis: RedisClient) -> dict[Address, str]:
    """That of its lowest partition, on which all nodes agree."""
    return {server_of(redis, each): prefix(each) for each in reversed(range(PARTITIONS))}


async def scan(
    redis: RedisClient, pattern: str, is_patient: bool = False
) -> AsyncIterator[list[str]]:
    """The ids in the keys that match, a few at a time. One may be given twice."""
    for prefix_on_server in prefix_for_each_server(redis).values():
        cursor = None
        while cursor != b"0":
            step = partial(_scan_some, redis, prefix_on_server, pattern, cursor or b"0")
            cursor, found = await (patiently(step) if is_patient else step())
            if found:
                yield _ID.findall(b" ".join(found).decode())


async def _scan_some(redis: RedisClient, key: str, pattern: str, cursor: bytes) -> Any:
    command = ("SCAN", cursor, "MATCH", pattern, "COUNT", _SCANNED_AT_ONCE)
    (reply,) = await redis.ask_server(key, command)
    if isinstance(reply, Exception):
        # Redis is away, or its user has yet to be given the right.
        raise Unavailable("store_unavailable", "Redis's keys cannot be listed, which takes SCAN.")
    return reply
