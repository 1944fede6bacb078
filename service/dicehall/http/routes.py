"""Declaring a route once, for both Litestar and the OpenAPI document.

A route is `async def name(call, body=…, query=…) -> Answer`. Its name is the operation id, its
docstring the summary and description, and its annotations say what is read and what is answered. To
set headers it returns `Reply[Answer]`, and for a stream `EventResponse[Message]`.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from types import NoneType
from typing import Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from litestar.types import Method

from .answers import Reply
from .event_response import EventResponse

Route = Callable[..., Awaitable[object]]
Token = Literal["required", "optional", "unused", "own"]
"""With `own`, a token is required and the route checks it itself."""

_Route = TypeVar("_Route", bound=Route)

PATH_PARAMETERS: dict[str, dict[str, Any]] = {}


def path_parameter(name: str, description: str, example: str | int, **bounds: int) -> str:
    """Describe a part of a path, and give its placeholder."""
    schema = {"type": "string" if isinstance(example, str) else "integer", **bounds}
    PATH_PARAMETERS[name] = {"description": description, "schema": schema, "example": example}
    return f"{{{name}}}"


@dataclass(frozen=True)
class Operation:
    method: Method
    path: str
    route: Route
    tag: str
    answer: Any
    status: int
    repeat_status: int | None
    is_stream: bool
    token: Token
    headers: tuple[str, ...]
    problems: tuple[str, ...]
    body: type[Any] | None
    query: type[Any] | None
    costly: bool


class Routes:
    """The operations of one resource. `place` orders the resources in the document."""

    def __init__(self, tag: str, description: str, place: int) -> None:
        self.tag = tag
        self.description = description
        self.place = place
        self.operations: list[Operation] = []
        self.make_examples: Callable[[], list[object]] = list

    def more(self) -> "Routes":
        """For further operations of this resource, in a module of their own."""
        return Routes(self.tag, self.description, self.place + 1)

    def __call__(
        self,
        method: Method,
        path: str,
        *,
        status: int = 200,
        repeat_status: int | None = None,
        token: Token = "unused",
        headers: tuple[str, ...] = (),
        problems: str = "",
        costly: bool = False,
    ) -> Callable[[_Route], _Route]:
        """`problems` names the codes that are this route's own; the general ones are implied.

        A `costly` route gives way to people's moves. `repeat_status` is for a route that may find
        what it would have made.
        """

        def declare(route: _Route) -> _Route:
            hints = get_type_hints(route)
            answer, wrapper = hints["return"], get_origin(hints["return"])
            if wrapper in (Reply, EventResponse):
                (answer,) = get_args(answer)
            self.operations.append(
                Operation(
                    method=method,
                    path=path,
                    route=route,
                    tag=self.tag,
                    answer=None if answer is NoneType else answer,
                    status=status,
                    repeat_status=repeat_status,
                    is_stream=wrapper is EventResponse,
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

    def command(self, method: Method, path: str, problems: str) -> Callable[[_Route], _Route]:
        """A route that changes a room."""
        shared = """version_conflict precondition_failed idempotency_key_reused round_gone
        log_damaged rate_limited room_busy"""
        return self(
            method,
            path,
            token="required",
            headers=("Idempotency-Key", "If-Match"),
            problems=f"{problems} {shared}",
        )

    def examples(self, make: Callable[[], list[object]]) -> None:
        """`make` gives one of each body and answer that the resource brings."""
        self.make_examples = make
