from dicehall.api.answers import Health
from dicehall.api.call import Call
from dicehall.api.operations import Routes
from dicehall.api.reply import Reply
from dicehall.common.errors import Unavailable

routes = Routes("Health", "Probes for load balancers and orchestrators.")


@routes("GET", "/healthz", Health)
async def check_health(call: Call) -> Reply:
    """Check that the process is alive"""
    return Reply.json(Health("ok"))


@routes("GET", "/readyz", Health, problems="store_unavailable shutting_down")
async def check_readiness(call: Call) -> Reply:
    """Check that the node can serve games"""
    if call.services.hub.draining:
        raise Unavailable("shutting_down", "This node is stopping. Use another.")
    if not await call.services.database.is_reachable():
        raise Unavailable("store_unavailable", "Redis does not answer. Try again shortly.")
    return Reply.json(Health("ok"))
