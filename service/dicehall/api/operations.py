"""Declaring a route once, for both Litestar and the OpenAPI document.

A route is `async def name(call, body=…, query=…)`. Its name is the operation id, its docstring the
summary and description, and its annotations say what is read from the request.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Literal, get_type_hints

from litestar.types import ASGIApp, Method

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
    costly: bool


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
        costly: bool = False,
    ) -> Callable[[Route], Route]:
        """`problems` names the codes that are this route's own; the general ones are implied.

        A `costly` route gives way to people's moves.
        """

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
                    costly=costly,
                )
            )
            return route

        return declare

    def command(
        self, method: Method, path: str, answer: Any, problems: str
    ) -> Callable[[Route], Route]:
        """A route that changes a room."""
        shared = """version_conflict precondition_failed idempotency_key_reused round_gone
        rate_limited room_busy"""
        return self(
            method,
            path,
            answer,
            token="required",
            headers=("Idempotency-Key", "If-Match"),
            problems=f"{problems} {shared}",
        )
