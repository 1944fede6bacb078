"""What a Litestar handler says of itself here, beyond what Litestar asks.

Its name is the operation's id in the OpenAPI document, and its docstring the summary and the
description. It returns its answer, or `Response[Answer]` to set headers, or to stream it
`EventResponse[Message]` or `LinesResponse[Line]`.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypedDict

from litestar.handlers import BaseRouteHandler


class Opt(TypedDict, total=False):
    """A handler's `opt`."""

    problems: Sequence[str]
    """Its own error codes. Those that follow from its path, guards and body are implied."""
    headers: Sequence[str]
    """Those that it reads."""
    costly: bool
    """It gives way to people's moves."""
    download: bool
    """Its stream holds much memory, so it keeps its permit until the last byte."""
    repeat_status_code: int
    """For a route that may find what it would have made."""


class RouterOpt(TypedDict, total=False):
    examples: Callable[[], list[object]]
    """Gives one of each body and answer that the router's handlers bring."""
    unions: dict[str, Any]
    """Those among their types that the document gives a name."""


@cache
def type_of(handler: BaseRouteHandler, parameter: str) -> Any:
    """None if the handler has no such parameter."""
    found = handler.parsed_fn_signature.parameters.get(parameter)
    return found.annotation if found else None
