"""What every request passes through: its whole body, a wait for its turn, CORS, and the log."""

import asyncio
import random
import re
import time
from collections.abc import Awaitable
from functools import cache
from http import HTTPMethod
from typing import Any

from litestar.types import ASGIApp
from prometheus_client import Counter, Histogram

from dicehall.common import metrics
from dicehall.common.errors import TryLater, Unavailable
from dicehall.common.logs import log_request
from dicehall.limits.gates import Gate
from dicehall.services import Services

from .cors import Cors
from .problems import refusal_reply

_REQUEST_ID = re.compile(rb"[\w.-]{1,64}")
_METHODS = frozenset(HTTPMethod)
_READING = ("GET", "HEAD", "OPTIONS")
_PROBES = ("/healthz", "/readyz")


class Middleware:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services
        self._cors = Cors(services.settings.cors_origins)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        await self._answer(scope, receive, send)
        # A stream goes on from here, so that it neither keeps nor writes through Litestar's stack.
        if send_body := scope["state"].pop("send_body", None):
            await send_body(receive, send)
        return None

    async def _answer(self, scope: Any, receive: Any, send: Any) -> None:
        started = time.perf_counter()
        headers = dict(scope["headers"])
        request_id = request_id_for(headers)
        address, _port = scope["client"] or ("", 0)
        caller = self._services.limiter.caller(address, headers.get(b"x-api-key"))
        state: dict[str, Any] = {"request_id": request_id, "caller": caller, "headers": headers}
        scope["state"] = state
        added = [
            (b"x-request-id", request_id.encode()),
            *self._cors.headers(headers.get(b"origin")),
        ]

        def send_and_record(message: Any) -> Awaitable[None]:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *added]
                record_answer(scope, message["status"], time.perf_counter() - started)
            sent: Awaitable[None] = send(message)
            return sent

        is_preflight = scope["method"] == "OPTIONS" and b"access-control-request-method" in headers
        app = self._cors.preflight(headers) if is_preflight else self._app
        try:
            state["body"] = await _whole_body(receive)
            if state["body"] is not None:
                with await self._gate_for(scope).enter(caller.name) as state["place"]:
                    await app(scope, receive, send_and_record)
        except TryLater as refusal:
            await refusal_reply(refusal, state)(scope, receive, send_and_record)
        except asyncio.CancelledError:
            # uvicorn cancels what outlasts a shutdown, and its own answer would be a bare 500.
            if "status" not in state:
                await refusal_reply(_stopped(), state)(scope, receive, send_and_record)

    def _gate_for(self, scope: Any) -> Gate:
        gates = self._services.gates
        if scope["path"] in _PROBES:
            return gates.probes
        return gates.reads if scope["method"] in _READING else gates.commands


async def _whole_body(receive: Any) -> bytes | None:
    """None if the request was cut short or refused on its way in."""
    chunks: list[bytes] = []
    while (message := await receive())["type"] == "http.request":
        chunks.append(message["body"])
        if not message["more_body"]:
            return b"".join(chunks)
    return None


def _stopped() -> Unavailable:
    return Unavailable(
        "shutting_down", "This node has stopped. Try again, with the same Idempotency-Key."
    )


def request_id_for(headers: dict[bytes, bytes]) -> str:
    sent = headers.get(b"x-request-id")
    return (
        sent.decode() if sent and _REQUEST_ID.fullmatch(sent) else f"{random.getrandbits(64):016x}"
    )


def record_answer(scope: Any, status: int, seconds: float) -> None:
    # The template is logged, not the URL, which may hold a ticket or a mislaid token.
    route = scope.get("path_template") or "unmatched"
    method = scope["method"] if scope.get("method") in _METHODS else "OTHER"
    count, duration = _series(method, route, status)
    count.inc()
    duration.observe(seconds)
    state = scope["state"]
    state["status"] = status
    fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
    for name in ("request_id", "room", "problem"):
        if name in state:
            fields[name] = state[name]
    log_request(fields)


@cache
def _series(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    return (
        metrics.REQUESTS.labels(method, route, status),
        metrics.REQUEST_SECONDS.labels(method, route),
    )
