from typing import Literal

from msgspec import Struct

from dicehall.common.errors import Unavailable
from dicehall.http.call import Call
from dicehall.http.routes import Routes

routes = Routes("Health", "Probes for load balancers and orchestrators.", place=90)


class Health(Struct):
    status: Literal["ok"]


@routes.get("/healthz")
async def check_health() -> Health:
    """Check that the process is alive"""
    return Health("ok")


@routes.get("/readyz", problems="store_unavailable shutting_down")
async def check_readiness(request: Call) -> Health:
    """Check that the node can serve games"""
    if request.core.hub.draining:
        raise Unavailable("shutting_down", "This node is stopping. Use another.")
    if not await request.core.redis.is_reachable():
        raise Unavailable("store_unavailable", "Redis does not answer. Try again shortly.")
    return Health("ok")


@routes.examples
def _examples() -> list[object]:
    return [Health("ok")]
