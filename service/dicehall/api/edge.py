"""What every request passes through: a request id, CORS, one log line and metrics."""

import random
import re
import time
from collections.abc import Awaitable
from functools import cache
from http import HTTPMethod
from typing import Any

from litestar.types import ASGIApp
from prometheus_client import Counter, Histogram

from .. import metrics
from ..logs import log
from .cors import Cors

_REQUEST_ID = re.compile(rb"[\w.-]{1,64}")
_METHODS = frozenset(HTTPMethod)


class Edge:
    def __init__(self, app: ASGIApp, cors: Cors) -> None:
        self._app = app
        self._cors = cors

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        await self._answer(scope, receive, send)
        # A stream goes on from here, so that it neither keeps nor writes through Litestar's stack.
        if send_body := scope["state"].pop("send_body", None):
            await send_body(receive, send)
        return None

    def _answer(self, scope: Any, receive: Any, send: Any) -> Awaitable[None]:
        started = time.perf_counter()
        headers = dict(scope["headers"])
        request_id = headers.get(b"x-request-id")
        if request_id is None or not _REQUEST_ID.fullmatch(request_id):
            request_id = b"%016x" % random.getrandbits(64)
        scope["state"] = {"request_id": request_id.decode()}
        cors_headers = self._cors.headers(headers.get(b"origin"))

        def send_and_record(message: Any) -> Awaitable[None]:
            if message["type"] == "http.response.start":
                message["headers"] += [(b"x-request-id", request_id), *cors_headers]
                _record(scope, message["status"], time.perf_counter() - started)
            sent: Awaitable[None] = send(message)
            return sent

        is_preflight = scope["method"] == "OPTIONS" and b"access-control-request-method" in headers
        app = self._cors.preflight(headers) if is_preflight else self._app
        return app(scope, receive, send_and_record)


def _record(scope: Any, status: int, seconds: float) -> None:
    # The template is logged, not the URL, which may hold a ticket or a mislaid token.
    route = scope.get("path_template") or "unmatched"
    method = scope["method"] if scope["method"] in _METHODS else "OTHER"
    count, duration = _series(method, route, status)
    count.inc()
    duration.observe(seconds)
    state = scope["state"]
    log.info(
        "request",
        method=method,
        route=route,
        status=status,
        ms=round(seconds * 1000, 1),
        **{name: state[name] for name in ("request_id", "room", "problem") if name in state},
    )


@cache
def _series(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    return (
        metrics.REQUESTS.labels(method, route, status),
        metrics.REQUEST_SECONDS.labels(method, route),
    )
