"""Reading notices as a player, and making them as a feature does."""

import asyncio

from dicehall.app.features import Services
from dicehall.common.settings import Settings
from tests.support.api import ok
from tests.support.processes import eventually


def notices_of(person, **params):
    return ok(person.get("/v1/me/notices", params=params))["items"]


def types_of(person, **params):
    return [each["type"] for each in notices_of(person, **params)]


def told(person, type):
    """Their one notice of this type, once it has come."""
    (notice,) = eventually(lambda: [each for each in notices_of(person) if each["type"] == type])
    return notice


def telling(store, act, **settings):
    """Run `act` with the notices of a core that shares the nodes' Redis."""

    async def run():
        core = Services(Settings(redis_url=store.url, **settings)).core
        try:
            await core.redis.refresh()
            return await act(core.notices.tell)
        finally:
            await core.close()

    return asyncio.run(run())
