"""Giving an operation what it declares: the player, the query and the body."""

from collections import defaultdict
from collections.abc import Awaitable, Iterable
from functools import partial

from .answers import Reply
from .call import Call
from .decoding import decode_body, decode_query
from .event_response import EventResponse
from .router import Answer, Endpoint, Endpoints
from .routes import Operation

_ANSWERS = (Reply, EventResponse)


def endpoints(operations: Iterable[Operation]) -> Endpoints:
    by_path: dict[str, dict[str, Endpoint]] = defaultdict(dict)
    for operation in operations:
        run = _run_giving_way if operation.costly else _run
        by_path[operation.path][operation.method] = partial(run, operation)
    return by_path


def _run_giving_way(operation: Operation, call: Call) -> Awaitable[Answer]:
    return call.giving_way(partial(_run, operation, call))


async def _run(operation: Operation, call: Call) -> Answer:
    offers_token = operation.token == "optional" and b"authorization" in call.headers
    if operation.token == "required" or offers_token:
        call.visitor = await call.services.players.authenticate(call.token)
    arguments = {}
    if operation.query:
        arguments["query"] = decode_query(call.query_string, operation.query)
    if operation.body:
        arguments["body"] = decode_body(call.body, operation.body)
    answer = await operation.route(call, **arguments)
    return answer if isinstance(answer, _ANSWERS) else Reply.of(answer, operation.status)
