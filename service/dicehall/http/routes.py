"""Declaring a route once, as a Litestar handler and as an operation of the OpenAPI document.

A handler's name is the operation's id, and its docstring the summary and description. It may take:

- `request: Call`;
- `data: JSONBody[Shape]`, the body;
- `params: NamedDependency[Shape]`, the whole query string;
- its feature's service, as a dependency.

It returns its answer, or `Response[Answer]` to set headers, or to stream it
`EventResponse[Message]` or `LinesResponse[Line]`.
"""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from types import NoneType
from typing import Any, NamedTuple, TypedDict, Unpack, cast, get_args, get_origin, get_type_hints

from litestar import Response
from litestar.connection import ASGIConnection
from litestar.di import Provide
from litestar.handlers import HTTPRouteHandler
from litestar.types import Guard, Method

from .call import Call
from .decoding import decode_query
from .event_response import EventResponse
from .guards import require_player
from .lines_response import JSON_LINES, LinesResponse

Function = Callable[..., Awaitable[object]]
Decorator = Callable[[Function], HTTPRouteHandler]

_MEDIA_TYPES: dict[Any, str] = {EventResponse: "text/event-stream", LinesResponse: JSON_LINES}
_COMMAND_PROBLEMS = """version_conflict precondition_failed idempotency_key_reused round_gone
log_damaged rate_limited room_busy"""


class PathParameter(NamedTuple):
    description: str
    example: str | int
    bounds: dict[str, int]


PATH_PARAMETERS: dict[str, PathParameter] = {}


def path_parameter(name: str, description: str, example: str | int, **bounds: int) -> str:
    """Describe a part of a path, and give its placeholder."""
    PATH_PARAMETERS[name] = PathParameter(description, example, bounds)
    return f"{{{name}}}"


class Options(TypedDict, total=False):
    status_code: int
    repeat_status_code: int
    """For a route that may find what it would have made."""
    guards: Sequence[Guard]
    headers: Sequence[str]
    """Those that it reads."""
    problems: str
    """Its own error codes. The general ones are implied."""
    costly: bool
    """It gives way to people's moves."""


@dataclass(frozen=True, kw_only=True)
class Operation:
    method: Method
    path: str
    function: Function
    tag: str
    answer: Any
    media_type: str
    body: type[Any] | None
    query: type[Any] | None
    status_code: int = 200
    repeat_status_code: int | None = None
    guards: Sequence[Guard] = ()
    headers: Sequence[str] = ()
    problems: str = ""
    costly: bool = False

    @property
    def is_stream(self) -> bool:
        return self.media_type == _MEDIA_TYPES[EventResponse]

    @property
    def name(self) -> str:
        return self.function.__name__


@dataclass
class Routes:
    """The routes under one heading of the document, in which `place` orders them."""

    tag: str
    description: str = ""
    place: int = field(kw_only=True)
    named_unions: dict[str, Any] = field(default_factory=dict)
    """Those among its shapes that the document gives a name."""
    operations: list[Operation] = field(default_factory=list)
    handlers: list[HTTPRouteHandler] = field(default_factory=list)
    make_examples: Callable[[], list[object]] = list

    def get(self, path: str, **options: Unpack[Options]) -> Decorator:
        return self._declare("GET", path, options)

    def post(self, path: str, **options: Unpack[Options]) -> Decorator:
        return self._declare("POST", path, options)

    def put(self, path: str, **options: Unpack[Options]) -> Decorator:
        return self._declare("PUT", path, options)

    def patch(self, path: str, **options: Unpack[Options]) -> Decorator:
        return self._declare("PATCH", path, options)

    def delete(self, path: str, **options: Unpack[Options]) -> Decorator:
        return self._declare("DELETE", path, options)

    def command(
        self,
        method: Method,
        path: str,
        problems: str,
    ) -> Decorator:
        """A route that changes a room."""
        options = Options(
            guards=[require_player],
            headers=("Idempotency-Key", "If-Match"),
            problems=f"{problems} {_COMMAND_PROBLEMS}",
        )
        return self._declare(method, path, options)

    def examples(self, make: Callable[[], list[object]]) -> None:
        """`make` gives one of each body and answer that these routes bring."""
        self.make_examples = make

    def _declare(self, method: Method, path: str, options: Options) -> Decorator:
        def declare(function: Function) -> HTTPRouteHandler:
            hints = get_type_hints(function)
            answer, wrapper = hints["return"], get_origin(hints["return"])
            if wrapper in (Response, *_MEDIA_TYPES):
                (answer,) = get_args(answer)
            operation = Operation(
                method=method,
                path=path,
                function=function,
                tag=self.tag,
                answer=None if answer is NoneType else answer,
                media_type=_MEDIA_TYPES.get(wrapper, "application/json"),
                body=hints.get("data"),
                query=hints.get("params"),
                **options,
            )
            self.operations.append(operation)
            self.handlers.append(_handler(operation))
            return self.handlers[-1]

        return declare


class _Handler(HTTPRouteHandler):
    async def authorize_connection(self, connection: ASGIConnection[Any, Any, Any, Any]) -> None:
        """Litestar would copy the handler for each guard, at a twentieth of a move's cost."""
        for guard in self.resolve_guards():
            await cast(Awaitable[None], guard(connection, self))


def _handler(operation: Operation) -> HTTPRouteHandler:
    def read_query(request: Call) -> Any:
        assert operation.query
        return decode_query(request.scope["query_string"], operation.query)

    return _Handler(
        re.sub(r"{(\w+)}", r"{\1:str}", operation.path),
        http_method=["GET", "HEAD"] if operation.method == "GET" else operation.method,
        status_code=operation.status_code,
        guards=operation.guards,
        dependencies={"params": Provide(read_query, sync_to_thread=False)}
        if operation.query
        else None,
        opt={"body": operation.body, "costly": operation.costly},
    )(operation.function)
