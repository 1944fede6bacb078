"""Every request's way: its whole body, a wait for its turn, its endpoint, CORS, and the log."""

import asyncio
import time
from typing import Any

from dicehall.app.services import Services
from dicehall.common.errors import Unavailable
from dicehall.core.limits.gates import Gate

from .call import Call
from .cors import Cors
from .event_response import EventResponse
from .problems import error_reply
from .recording import record_answer
from .router import Answer, Endpoint, Router

_READING = ("GET", "HEAD", "OPTIONS")
_PROBES = ("/healthz", "/readyz")


class Api:
    def __init__(self, router: Router, services: Services) -> None:
        self._router = router
        self._services = services
        self._cors = Cors(services.settings.cors_origins)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] != "http":
            return await self._router.app(scope, receive, send)
        answer = await self._begin_answer(scope, receive, send)
        # A stream goes on from here, so that it does not keep the request's memory.
        if isinstance(answer, EventResponse):
            await answer.send_body(receive, send)
        return None

    async def _begin_answer(self, scope: Any, receive: Any, send: Any) -> Answer | None:
        started, call = time.perf_counter(), Call(self._services, scope)
        try:
            if (body := await _whole_body(receive)) is None:
                return None
            call.raw_body = body
            with await self._gate_for(scope).enter(call.origin.name) as call.place:
                answer = await self._endpoint_for(scope, call.headers)(call)
        except Exception as error:
            answer = error_reply(error, call.noted)
        except asyncio.CancelledError:
            # uvicorn cancels what outlasts a shutdown, and its own answer would be a bare 500.
            answer = error_reply(_stopped(), call.noted)
        record_answer(scope, answer.status, time.perf_counter() - started, call.noted)
        request_id = (b"x-request-id", call.noted["request_id"].encode())
        headers = [*answer.headers, request_id, *self._cors.headers(call.headers.get(b"origin"))]
        await answer.begin(headers, send)
        return answer

    def _gate_for(self, scope: Any) -> Gate:
        gates = self._services.gates
        if scope["path"] in _PROBES:
            return gates.probes
        return gates.reads if scope["method"] in _READING else gates.commands

    def _endpoint_for(self, scope: Any, headers: dict[bytes, bytes]) -> Endpoint:
        if scope["method"] == "OPTIONS" and b"access-control-request-method" in headers:
            return self._preflight
        return self._router.find(scope, headers.get(b"host", b""))

    async def _preflight(self, call: Call) -> Answer:
        return self._cors.preflight(call.headers)


async def _whole_body(receive: Any) -> bytes | None:
    """None if the request was cut short."""
    chunks: list[bytes] = []
    while (message := await receive())["type"] == "http.request":
        chunks.append(message.get("body", b""))
        if not message.get("more_body"):
            return b"".join(chunks)
    return None


def _stopped() -> Unavailable:
    return Unavailable(
        "shutting_down", "This node has stopped. Try again, with the same Idempotency-Key."
    )
