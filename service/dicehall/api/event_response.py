"""The response that carries a stream. Litestar's own holds twice the memory for each reader."""

import asyncio
import contextlib
from typing import Any

from dicehall.streams.hub import Hub, Watch

STREAM_HEADERS = (
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"x-accel-buffering", b"no"),
)
_GOODBYE_SECONDS = 0.5


class EventResponse:
    __slots__ = ("_hub", "_send", "_watch")

    def __init__(self, hub: Hub, watch: Watch) -> None:
        self._hub = hub
        self._watch = watch

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Begin the answer, and leave the rest to `Middleware`."""
        headers = [(b"cache-control", b"no-store"), *STREAM_HEADERS]
        try:
            await send({"type": "http.response.start", "status": 200, "headers": headers})
        except BaseException:
            self._hub.close(self._watch)
            raise
        scope["state"]["send_body"] = self._send_body

    async def _send_body(self, receive: Any, send: Any) -> None:
        self._send = send
        listening = asyncio.create_task(self._end_on_disconnect(receive))
        try:
            await self._watch.stream.run(self._write)
        finally:
            listening.cancel()
            self._hub.close(self._watch)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_GOODBYE_SECONDS):
                await send({"type": "http.response.body"})

    def _write(self, frames: bytes) -> Any:
        return self._send({"type": "http.response.body", "body": frames, "more_body": True})

    async def _end_on_disconnect(self, receive: Any) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self._watch.stream.end()
