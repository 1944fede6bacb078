"""Reading from Litestar's handlers what the document says of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from types import NoneType
from typing import Any, get_args

from litestar import Response, Router
from litestar.handlers import HTTPRouteHandler
from litestar.routes import HTTPRoute
from litestar.types import Guard

from dicehall.http.csv_response import CSV, CsvResponse
from dicehall.http.event_response import EventResponse
from dicehall.http.guards import allow_player, before_move, require_player
from dicehall.http.lines_response import JSON_LINES, LinesResponse
from dicehall.http.routes import type_of

_MEDIA_TYPES = {EventResponse: "text/event-stream", LinesResponse: JSON_LINES, CsvResponse: CSV}


@dataclass(frozen=True, kw_only=True)
class Operation:
    handler: HTTPRouteHandler
    name: str
    method: str
    path: str
    tags: list[str]
    guards: list[Guard]
    security: list[Any]
    body: Any
    query: Any
    answer: Any
    media_type: str

    @property
    def is_stream(self) -> bool:
        return self.media_type == _MEDIA_TYPES[EventResponse]


def operations_of(router: Router) -> list[Operation]:
    """In the order in which they are written."""
    return sorted(_read(router), key=lambda each: each.handler.fn.__code__.co_firstlineno)


def _read(router: Router) -> Iterator[Operation]:
    for route in router.routes:
        assert isinstance(route, HTTPRoute)
        for handler in route.route_handlers:
            if not (methods := handler.http_methods - {"HEAD", "OPTIONS"}):
                continue
            returned = handler.parsed_fn_signature.return_type
            answer = returned.annotation
            if returned.origin in (Response, *_MEDIA_TYPES):
                (answer,) = get_args(answer)
            guards = [*router.guards, *(handler.guards or ())]
            if router.before_request is before_move:
                guards.append(require_player)
            yield Operation(
                handler=handler,
                name=handler.handler_name,
                method=methods.pop(),
                path=re.sub(r":\w+}", "}", route.path),
                tags=handler.resolve_tags(),
                guards=guards,
                security=handler.resolve_security() or _token_for(guards),
                body=type_of(handler, "data"),
                query=type_of(handler, "params"),
                answer=None if answer is NoneType else answer,
                media_type=_MEDIA_TYPES.get(returned.origin, "application/json"),
            )


def _token_for(guards: list[Guard]) -> list[dict[str, list[str]]]:
    if allow_player in guards:
        return [{}, {"bearer": []}]
    return [{"bearer": []}] if guards else []
