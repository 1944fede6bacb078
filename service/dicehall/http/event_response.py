"""The response that carries a stream. Litestar's own holds twice the memory for each reader."""

import asyncio
import contextlib
from typing import Any, Generic, TypeVar

from dicehall.core.streams.hub import Watch

from .answers import Header

_Message = TypeVar("_Message")

_GOODBYE_SECONDS = 0.5


class EventResponse(Generic[_Message]):
    __slots__ = ("_send", "_watch")

    status = 200
    headers = (
        (b"cache-control", b"no-store"),
        (b"content-type", b"text/event-stream; charset=utf-8"),
        (b"x-accel-buffering", b"no"),
    )

    def __init__(self, watch: Watch | None) -> None:
        """With None it answers a HEAD."""
        self._watch = watch

    async def begin(self, headers: list[Header], send: Any) -> None:
        try:
            await send({"type": "http.response.start", "status": self.status, "headers": headers})
        except BaseException:
            if self._watch:
                self._watch.close()
            raise

    async def send_body(self, receive: Any, send: Any) -> None:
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
