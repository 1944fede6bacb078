"""The response that carries a stream. Litestar's own holds twice the memory for each reader."""

import asyncio
import contextlib
from typing import Any, Generic, TypeVar

from dicehall.streams.hub import Watch

_Message = TypeVar("_Message")

_HEADERS = (
    (b"cache-control", b"no-store"),
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"x-accel-buffering", b"no"),
)
_GOODBYE_SECONDS = 0.5

WRITE_NOW = "dicehall.write_now"
"""The server's ASGI extension that writes a chunk at once, or says that it cannot."""


class EventResponse(Generic[_Message]):
    __slots__ = ("_send", "_watch")

    def __init__(self, watch: Watch | None) -> None:
        """With None it answers a HEAD."""
        self._watch = watch

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Begin the answer, and leave the rest to `Middleware`."""
        try:
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
        except BaseException:
            if self._watch:
                self._watch.close()
            raise
        scope["state"]["send_body"] = self._send_body
        if self._watch:
            self._watch.stream.write_now = scope.pop("extensions")[WRITE_NOW]["write"]

    async def _send_body(self, receive: Any, send: Any) -> None:
        self._send = send
        if watch := self._watch:
            listening = asyncio.create_task(_end_on_disconnect(watch, receive))
            try:
                await watch.stream.run(self._write)
            finally:
                listening.cancel()
                watch.close()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_GOODBYE_SECONDS):
                await send({"type": "http.response.body"})

    def _write(self, frames: bytes) -> Any:
        return self._send({"type": "http.response.body", "body": frames, "more_body": True})


async def _end_on_disconnect(watch: Watch, receive: Any) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    watch.stream.end()
