"""The response that carries a stream. Litestar's own holds far more memory for each reader."""

import asyncio
import contextlib
from typing import Any, TypeVar

from litestar import Response
from litestar.response.base import ASGIResponse
from litestar.types import Receive, Scope, Send

from dicehall.core.streams.hub import Watch

from .waiting import end_on_disconnect

_Message = TypeVar("_Message")

_GOODBYE_SECONDS = 0.5
_HEADERS = (
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"x-accel-buffering", b"no"),
)


class EventResponse(Response[_Message]):
    __slots__ = ("_watch",)

    def __init__(self, watch: Watch | None) -> None:
        """With None it answers a HEAD."""
        self._watch = watch

    def to_asgi_response(self, *_: Any, **__: Any) -> ASGIResponse:
        return _Streaming(self._watch)


class _Streaming(ASGIResponse):
    __slots__ = ("_send", "_watch")

    def __init__(self, watch: Watch | None) -> None:
        self._watch = watch

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._send, watch = send, self._watch
        listening = asyncio.create_task(end_on_disconnect(watch, receive)) if watch else None
        try:
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            if watch:
                await watch.stream.run(self._write)
        finally:
            if watch and listening:
                listening.cancel()
                watch.close()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_GOODBYE_SECONDS):
                await send({"type": "http.response.body", "body": b"", "more_body": False})

    def _write(self, frames: bytes) -> Any:
        return self._send({"type": "http.response.body", "body": frames, "more_body": True})
