"""Handing a request from Litestar's router to the operation that answers it.

A handler is plain ASGI. Litestar's own injection and body parsing would refuse what curl sends by
default, and would cost as much as the rules do.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import partial

from litestar.exceptions import MethodNotAllowedException
from litestar.handlers import ASGIRouteHandler
from litestar.types import ASGIApp, Receive, Scope, Send

from dicehall.services import Services

from .call import Call
from .decoding import decode_body, decode_query
from .event_response import EventResponse
from .operations import Operation
from .reply import Reply

_RESPONSES = (Reply, EventResponse)


def endpoints(operations: Iterable[Operation], services: Services) -> list[ASGIRouteHandler]:
    by_path: dict[str, dict[str, Operation]] = defaultdict(dict)
    for operation in operations:
        by_path[operation.path][operation.method] = operation
        if operation.method == "GET":
            by_path[operation.path]["HEAD"] = operation
    return [_endpoint(path, by_method, services) for path, by_method in by_path.items()]


def _endpoint(
    path: str, by_method: Mapping[str, Operation], services: Services
) -> ASGIRouteHandler:
    allowed = ", ".join(sorted([*by_method, "OPTIONS"]))

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        method = str(scope.get("method"))
        reply: ASGIApp
        if operation := by_method.get(method):
            call = Call(services, scope)
            run = partial(_run, operation, call)
            reply = await (call.giving_way(run) if operation.costly else run())
        elif method == "OPTIONS":
            reply = Reply(status=204, headers=[(b"allow", allowed.encode())])
        else:
            raise MethodNotAllowedException(headers={"allow": allowed})
        await reply(scope, receive, send)

    return ASGIRouteHandler(re.sub(r"{(\w+)}", r"{\1:str}", path), copy_scope=False)(answer)


async def _run(operation: Operation, call: Call) -> ASGIApp:
    offers_token = operation.token == "optional" and b"authorization" in call.headers
    if operation.token == "required" or offers_token:
        await call.authenticate()
    arguments = {}
    if operation.query:
        arguments["query"] = decode_query(call.query_string, operation.query)
    if operation.body:
        arguments["body"] = decode_body(call.body, operation.body)
    answer = await operation.route(call, **arguments)
    return answer if isinstance(answer, _RESPONSES) else Reply.of(answer, operation.status)
