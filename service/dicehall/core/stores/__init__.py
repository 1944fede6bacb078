"""Redis and the database as a pair: whether they belong together, and repairs after a restore."""

from contextlib import AsyncExitStack

from dicehall.common.settings import Settings
from dicehall.storage.client import RedisClient
from dicehall.storage.inspection import inspect
from dicehall.storage.topology import topology_from

from .partners import require_partners


async def inspect_stores(settings: Settings) -> list[str]:
    """Warnings for the operator. Raises if either cannot be used, or not with the other."""
    async with AsyncExitStack() as stack:
        redis = RedisClient(topology_from(settings.redis_url), settings.wait_for_replicas)
        stack.push_async_callback(redis.close)
        warnings = await inspect(redis, settings.allow_volatile_redis)
        return warnings + await require_partners(redis, settings)
