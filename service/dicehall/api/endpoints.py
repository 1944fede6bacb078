"""Handing a request from Litestar's router to the operation that answers it.

A handler takes nothing from Litestar's own injection and body parsing, which would refuse what
curl sends by default, and would cost as much as the rules do.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from litestar.handlers import HTTPRouteHandler
from litestar.types import ASGIApp, Receive, Scope, Send

from dicehall.services import Services

from .call import Call
from .decoding import decode_body, decode_query
from .event_response import EventResponse
from .operations import Operation
from .reply import Reply

_RESPONSES = (Reply, EventResponse)


def endpoints(operations: Iterable[Operation], services: Services) -> list[HTTPRouteHandler]:
    by_path: dict[str, dict[str, Operation]] = defaultdict(dict)
    for operation in operations:
        by_path[operation.path][operation.method] = operation
        if operation.method == "GET":
            by_path[operation.path]["HEAD"] = operation
    return [_endpoint(path, by_method, services) for path, by_method in by_path.items()]


def _endpoint(
    path: str, by_method: Mapping[str, Operation], services: Services
) -> HTTPRouteHandler:
    methods: list[Any] = sorted([*by_method, "OPTIONS"])
    allow = (b"allow", ", ".join(methods).encode())

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        method = str(scope.get("method"))
        if method == "OPTIONS":
            return await Reply(status=204, headers=[allow])(scope, receive, send)
        operation, call = by_method[method], Call(services, scope)
        run = partial(_run, operation, call)
        reply = await (call.giving_way(run) if operation.costly else run())
        return await reply(scope, receive, send)

    async def handle() -> ASGIApp:
        return answer

    typed_path = re.sub(r"{(\w+)}", r"{\1:str}", path)
    # As the route's middleware, it answers before Litestar's handler layer begins. An ASGI route
    # would say that more plainly, but Litestar's router fails on one that has path parameters.
    skipping: list[Any] = [lambda app: answer]
    return HTTPRouteHandler(typed_path, http_method=methods, status_code=200, middleware=skipping)(
        handle
    )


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
