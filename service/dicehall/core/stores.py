"""What is checked of Redis and the database before the service starts."""

from contextlib import AsyncExitStack

from dicehall.common.settings import Settings
from dicehall.sql.database import Database
from dicehall.storage.client import RedisClient
from dicehall.storage.inspection import inspect
from dicehall.storage.topology import topology_from


async def inspect_stores(settings: Settings) -> list[str]:
    """Warnings for the operator. Raises if either cannot be used."""
    async with AsyncExitStack() as stack:
        redis = RedisClient(topology_from(settings.redis_url), settings.wait_for_replicas)
        stack.push_async_callback(redis.close)
        warnings = await inspect(redis, settings.allow_volatile_redis)
        if settings.database_url:
            database = Database(settings.database_url)
            stack.push_async_callback(database.close)
            warnings += await database.inspect()
        return warnings
