from typing import Literal

from litestar import Router, get
from litestar.di import NamedDependency
from msgspec import Struct

from dicehall.common.errors import Unavailable
from dicehall.core import Core
from dicehall.http.routes import Opt, RouterOpt


class Health(Struct):
    status: Literal["ok"]


@get("/healthz")
async def check_health() -> Health:
    """Check that the process is alive

    It does not ask Redis, so it passes while Redis is down.
    """
    return Health("ok")


@get("/readyz", opt=Opt(problems=["store_unavailable", "shutting_down"]))
async def check_readiness(core: NamedDependency[Core]) -> Health:
    """Check that the node can serve games

    It fails while Redis does not answer, and while the node is stopping.
    """
    if core.hub.draining:
        raise Unavailable("shutting_down", "This node is stopping. Use another.")
    if not await core.redis.is_reachable():
        raise Unavailable("store_unavailable", "Redis does not answer. Try again shortly.")
    return Health("ok")


def _examples() -> list[object]:
    return [Health("ok")]


router = Router(
    "/",
    route_handlers=[check_health, check_readiness],
    tags=["Health"],
    opt=RouterOpt(examples=_examples),
)
