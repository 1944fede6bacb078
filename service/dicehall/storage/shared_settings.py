"""The nodes leave their settings in Redis, so that an admin command acts as they would.

Only numbers, switches, and apps' names and interests are left there: none of those is a secret.
"""

import asyncio
import dataclasses
from pathlib import Path
from typing import Any

import msgspec

from dicehall.common import clock
from dicehall.common.errors import CannotStart
from dicehall.common.receivers import Interests
from dicehall.common.settings import NotGiven, Settings, database_url_in

from .client import RedisClient
from .inspection import explaining_failure
from .topology import topology_from

_KEY = "dicehall:settings"
_INTERVAL_SECONDS = 3
_LIFETIME_MS = 366 * clock.DAY_MS


class _Shared(msgspec.Struct):
    values: dict[str, int | bool]
    webhooks: dict[str, Interests] = {}
    apps: list[str] = []
    has_database: bool = False
    database_is_in_data_dir: bool = False


@dataclasses.dataclass(frozen=True)
class _AdminSettings(Settings):
    """It has no API keys and no receivers: it only queues webhooks, which the nodes send."""

    known_apps: tuple[str, ...] = ()

    @property
    def apps(self) -> list[str]:
        return list(self.known_apps)


async def share_settings(redis: RedisClient, settings: Settings, *condition: str) -> None:
    values = {name: value for name, value in vars(settings).items() if isinstance(value, int)}
    shared = _Shared(
        values,
        webhooks={
            app: Interests(events=each.events, modes=each.modes, paces=each.paces)
            for app, each in settings.webhooks
        },
        apps=settings.apps,
        has_database=bool(settings.database_url),
        database_is_in_data_dir=settings.database_url == database_url_in(Path(settings.data_dir)),
    )
    await redis.ask_each("SET", [_KEY], msgspec.json.encode(shared), "PX", _LIFETIME_MS, *condition)


async def keep_sharing(redis: RedisClient, settings: Settings) -> None:
    """Redis may have been full or away at the start, or have been emptied since."""
    while True:
        await asyncio.sleep(_INTERVAL_SECONDS)
        await share_settings(redis, settings, "NX")


async def read_shared_settings(
    redis_url: str, database_url: str | NotGiven, data_dir: Path | None
) -> Settings:
    """`data_dir` is the folder of the embedded Redis, if it is that."""
    redis = RedisClient(topology_from(redis_url))
    try:
        with explaining_failure(redis.topology):
            await redis.topology.refresh()
            server = redis.pipeline(redis.topology.address_of(_KEY))
            if (stored := await server.send(("GET", _KEY))) is None:
                await asyncio.sleep(_INTERVAL_SECONDS + 1)
                stored = await server.send(("GET", _KEY))
    finally:
        await redis.close()
    if stored is None:
        raise CannotStart(
            "No node has left its settings in this Redis. Start one, or check the URL."
        )
    shared = msgspec.json.decode(stored, type=_Shared)
    known = {field.name for field in dataclasses.fields(Settings)}
    values: dict[str, Any] = {name: shared.values[name] for name in known & shared.values.keys()}
    if not database_url and shared.has_database:
        folder = data_dir if shared.database_is_in_data_dir else None
        database_url = database_url_in(folder) if folder else NotGiven()
    return _AdminSettings(
        **values,
        redis_url=redis_url,
        database_url=database_url,
        webhooks=tuple(shared.webhooks.items()),
        known_apps=tuple(shared.apps),
    )
