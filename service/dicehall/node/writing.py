"""Writing to a connection in as few steps as can be. With `protocol.py`, this is all that leans on
uvicorn's private parts. uvicorn alone writes a head and its body apart, and only from a task.
"""

from typing import Any

from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)

from dicehall.api.event_response import WRITE_NOW


class DirectWriting(HttpToolsProtocol):
    """For a connection that has one request in hand at a time."""

    __slots__ = ("_head",)

    def on_headers_complete(self) -> None:
        super().on_headers_complete()
        self._head = b""
        self.cycle.send = self._send  # type: ignore[method-assign]
        self.scope["extensions"] = {WRITE_NOW: {"write": self._write_now}}

    async def _send(self, message: Any) -> None:
        """An answer whose length is given must come with its body in one message."""
        cycle = self.cycle
        if self._head:
            self._finish(cycle, message.get("body", b""))
            return
        if message["type"] == "http.response.start" and cycle.keep_alive and self._is_writable():
            lines = [b"%b: %b\r\n" % each for each in (*cycle.default_headers, *message["headers"])]
            head = b"".join([STATUS_LINE[message["status"]], *lines, b"\r\n"])
            if b"\ncontent-length: " in head and head.count(b"\n") == len(lines) + 2:
                self._head, cycle.response_started = head, True
                return
        await RequestResponseCycle.send(cycle, message)

    def _finish(self, cycle: RequestResponseCycle, body: bytes) -> None:
        head, self._head = self._head, b""
        self.transport.write(head if cycle.scope["method"] == "HEAD" else head + body)
        cycle.response_complete = True
        cycle.message_event.set()
        cycle.on_response()

    def _write_now(self, chunk: bytes) -> bool:
        if is_writable := self._is_writable():
            self.transport.write(b"%x\r\n%b\r\n" % (len(chunk), chunk))
        return is_writable

    def _is_writable(self) -> bool:
        return not (
            self.flow.write_paused or self.cycle.disconnected or self.transport.is_closing()
        )
