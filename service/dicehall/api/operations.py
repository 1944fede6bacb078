"""Declaring a route once, for both Litestar and the OpenAPI document.

A route is `async def name(call, body=…, query=…)`. Its name is the operation id, its docstring the
summary and description, and its annotations say what is read from the request.
"""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_type_hints

from litestar import Request
from litestar.handlers import HTTPRouteHandler
from litestar.types import ASGIApp, Method

from ..hall import Hall
from .call import Call
from .decoding import decode_body, decode_query
from .reply import Reply

Route = Callable[..., Awaitable[ASGIApp]]
Token = Literal["required", "optional", "unused"]


@dataclass(frozen=True)
class Operation:
    method: Method
    path: str
    route: Route
    tag: str
    answer: Any
    status: int
    media_type: str
    token: Token
    headers: tuple[str, ...]
    problems: tuple[str, ...]
    body: type[Any] | None
    query: type[Any] | None

    def handler(self, hall: Hall) -> HTTPRouteHandler:
        # Litestar's own injection and body parsing are left out: they would refuse what curl sends
        # by default, and they cost more than the rest of a move.
        async def handle(request: Request[Any, Any, Any]) -> ASGIApp:
            call = Call(hall, request)
            if self.token == "required" or (
                self.token == "optional" and b"authorization" in call.headers
            ):
                await call.authenticate()
            arguments = {}
            if self.query:
                arguments["query"] = decode_query(request.scope["query_string"], self.query)
            if self.body:
                arguments["body"] = decode_body(await call.read_body(), self.body)
            return await self.route(call, **arguments)

        return _handler(self.method, self.path, handle)


class Routes:
    """The operations of one resource, which share a tag in the document."""

    def __init__(self, tag: str, description: str) -> None:
        self.tag = tag
        self.description = description
        self.operations: list[Operation] = []

    def __call__(
        self,
        method: Method,
        path: str,
        answer: Any,
        *,
        status: int = 200,
        media_type: str = "application/json",
        token: Token = "unused",
        headers: tuple[str, ...] = (),
        problems: str = "",
    ) -> Callable[[Route], Route]:
        """`problems` names the codes that are this route's own; the general ones are implied."""

        def declare(route: Route) -> Route:
            hints = get_type_hints(route)
            self.operations.append(
                Operation(
                    method=method,
                    path=path,
                    route=route,
                    tag=self.tag,
                    answer=answer,
                    status=status,
                    media_type=media_type,
                    token=token,
                    headers=headers,
                    problems=tuple(problems.split()),
                    body=hints.get("body"),
                    query=hints.get("query"),
                )
            )
            return route

        return declare

    def command(
        self, method: Method, path: str, answer: Any, problems: str
    ) -> Callable[[Route], Route]:
        """A route that changes a room."""
        shared = "version_conflict idempotency_key_reused round_gone rate_limited room_busy"
        return self(
            method,
            path,
            answer,
            token="required",
            headers=("Idempotency-Key",),
            problems=f"{problems} {shared}",
        )


def handlers_for(operations: Sequence[Operation], hall: Hall) -> list[HTTPRouteHandler]:
    # Litestar's own answer to OPTIONS would name only the first method registered for a path.
    paths = dict.fromkeys(operation.path for operation in operations)
    options = [
        _options_handler(path, [each.method for each in operations if each.path == path])
        for path in paths
    ]
    return [*options, *(operation.handler(hall) for operation in operations)]


def _options_handler(path: str, methods: list[Method]) -> HTTPRouteHandler:
    async def handle() -> ASGIApp:
        allowed = ", ".join(sorted([*methods, "OPTIONS"]))
        return Reply(status=204, headers=[(b"allow", allowed.encode())])

    return _handler("OPTIONS", path, handle)


def _handler(method: Method, path: str, handle: Route) -> HTTPRouteHandler:
    typed_path = re.sub(r"{(\w+)}", r"{\1:str}", path)
    return HTTPRouteHandler(typed_path, http_method=method, status_code=200)(handle)
