"""Setting this node's clock by Redis's."""

import asyncio

from dicehall.common import clock
from dicehall.common.logs import log

from .client import RedisClient

_INTERVAL_SECONDS = 10
_TOLERANCE_MS = 20
_WORTH_A_WARNING_MS = 2000


async def set_clock(redis: RedisClient) -> None:
    asked_at = clock.now_ms()
    # Any key would do, as long as every node asks the same shard.
    (reply,) = await redis.ask_server("dicehall:clock", ("TIME",))
    if isinstance(reply, Exception):
        return
    answered_at, told = clock.now_ms(), int(reply[0]) * 1000 + int(reply[1]) // 1000
    # The least that the clock must be out by, however the round trip was divided.
    error_ms = told - min(max(told, asked_at), answered_at)
    if abs(error_ms) > _TOLERANCE_MS:
        clock.move(error_ms)
    if abs(error_ms) > _WORTH_A_WARNING_MS:
        log.warning("this node's clock differs from Redis's, which is used", by_ms=-error_ms)


async def keep_time(redis: RedisClient) -> None:
    while True:
        await asyncio.sleep(_INTERVAL_SECONDS)
        await set_clock(redis)
