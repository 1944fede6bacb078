"""The API's short cuts to a connection. With `protocol.py`, this is all that leans on uvicorn's
private parts. uvicorn alone writes a head and its body apart, and only from a task.
"""

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from dicehall.api.connection import Header


class DirectConnection(HttpToolsProtocol):
    """It must have one request in hand at a time."""

    __slots__ = ()

    def body_now(self) -> bytes | None:
        cycle = self.cycle
        return None if cycle.more_body or cycle.disconnected else bytes(cycle.body)

    def answer_now(self, status: int, headers: list[Header], body: bytes) -> bool:
        cycle = self.cycle
        headers = cycle.default_headers + headers
        head = b"\r\n".join(map(b": ".join, headers))
        has_stray_break = head.count(b"\n") >= len(headers)
        if has_stray_break or not cycle.keep_alive or not self._is_writable():
            return False
        if cycle.scope["method"] == "HEAD":
            body = b""
        self.transport.write(b"".join((STATUS_LINE[status], head, b"\r\n\r\n", body)))
        cycle.response_started = cycle.response_complete = True
        self.on_response_complete()
        return True

    def write_now(self, chunk: bytes) -> bool:
        if is_writable := self._is_writable():
            self.transport.write(b"%x\r\n%b\r\n" % (len(chunk), chunk))
        return is_writable

    def _is_writable(self) -> bool:
        return not (
            self.flow.write_paused or self.cycle.disconnected or self.transport.is_closing()
        )
