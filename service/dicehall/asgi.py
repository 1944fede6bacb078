"""The service for any ASGI server: `uvicorn --factory dicehall.asgi:create_app`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from litestar import Litestar

from dicehall.app.application import application
from dicehall.common.errors import CannotStart
from dicehall.common.logs import log
from dicehall.common.options import settings_from_environment
from dicehall.core import Core
from dicehall.core.stores import inspect_stores

__all__ = ["create_app"]


def create_app() -> Litestar:
    """Each setting is read from its `DICEHALL_` variable. `DICEHALL_REDIS_URL` must be set."""
    settings = settings_from_environment()
    if not settings.redis_url:
        raise CannotStart(
            "Set DICEHALL_REDIS_URL. Only `dicehall serve` starts a Redis of its own."
        )
    return application(settings, _running_on_fit_stores)


@asynccontextmanager
async def _running_on_fit_stores(core: Core) -> AsyncIterator[None]:
    for warning in await inspect_stores(core.settings):
        log.warning(warning)
    async with core.running():
        yield
