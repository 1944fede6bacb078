"""What is asked of a connection before the application hears of it.

It leans on uvicorn's private parts. uvicorn alone puts no bound on a request's size or time, queues
any number of pipelined requests, and drops the body of a request that offers an upgrade.
"""

import asyncio
import random
from typing import Any

import httptools
from uvicorn.protocols.http.flow_control import FlowControl

from dicehall.api.bounds import Bounds, Breach

from .direct import DirectConnection

_BLANK_LINE = b"\r\n\r\n"
_PIECE_BYTES = 4096
# Closing with data unread would reset the connection, and could destroy the refusal on its way.
_LINGER_SECONDS = 2
_DISCARDING_PAUSE_SECONDS = 0.001
# A caller who ignores Retry-After must not keep the worker busy with refusing.
_REST_SECONDS = (0.1, 0.9)


class _Flow(FlowControl):
    """Reads no more while pipelined requests are waiting, however often uvicorn asks."""

    def __init__(self, transport: asyncio.Transport, unread: bytearray) -> None:
        super().__init__(transport)
        self._unread = unread

    def resume_reading(self) -> None:
        if self.read_paused and not self._unread and not self._transport.is_closing():
            super().resume_reading()


class BoundedProtocol(DirectConnection):
    """Parses one request at a time, and checks each piece of it as it arrives."""

    # Added to uvicorn's own attributes, these would cost each open stream a much larger dict.
    __slots__ = (
        *("_address", "_bounds", "_tail", "_timer", "_unread"),
        *("_body_bytes", "_chunks", "_declared_bytes", "_framed_bytes", "_head_bytes"),
        *("_has_head", "_is_counted", "_is_listening", "_is_refused"),
    )

    def __init__(self, bounds: Bounds, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._bounds = bounds
        self._unread = bytearray()
        self._timer: asyncio.TimerHandle | None = None
        self._is_counted = self._is_listening = False
        self._expect_request()

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.flow = _Flow(transport, self._unread)
        self._address = self._bounds.address_unless_proxy(self.client)
        self._timer = self.loop.call_later(self._bounds.seconds, self._time_out)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_listening()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._is_refused:
            self.flow.pause_reading()
            self.loop.call_later(_DISCARDING_PAUSE_SECONDS, self.flow.resume_reading)
            return
        self._unread += data
        if self._is_listening:
            self._read()
        else:
            self.flow.pause_reading()

    def on_headers_complete(self) -> None:
        if not self.parser.should_upgrade():
            super().on_headers_complete()
            self.scope["state"]["connection"] = self
            self._has_head = True

    def on_body(self, body: bytes) -> None:
        self._chunks += 1
        self._body_bytes += len(body)
        self.cycle.body += body

    def on_message_complete(self) -> None:
        if self._has_head:
            self._stop_listening()
            self.cycle.more_body = False
            self.cycle.message_event.set()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if self._address and self.scope["state"].get("turned_away"):
            self._timer = self.loop.call_later(random.uniform(*_REST_SECONDS), self._read_next)
        else:
            self._read_next()

    def _expect_request(self) -> None:
        self.url, self.headers = b"", []
        self._head_bytes = self._framed_bytes = self._body_bytes = self._chunks = 0
        self._declared_bytes = 0
        self._tail = b""
        self._has_head = self._is_refused = False
        self._is_listening = True

    def _read_next(self) -> None:
        self._timer = None
        if not self.transport.is_closing():
            self._expect_request()
            if self._unread:
                self._read()
            self.flow.resume_reading()

    def _read(self) -> None:
        if not self._head_bytes and self._unread[:1].isspace():
            self._unread[:] = self._unread.lstrip()
        if self._unread:
            self._unset_keepalive_if_required()
        try:
            while self._unread and self._is_listening:
                self._parse(self._next_piece())
            if self._unread:
                self._bounds.check_leftover(self._unread[:_PIECE_BYTES])
            elif self._is_listening and self._head_bytes and not self._is_counted:
                self._is_counted = True
                self._timer = self._timer or self.loop.call_later(
                    self._bounds.seconds, self._time_out
                )
                self._bounds.count_unfinished(self._address)
        except Breach as breach:
            self._refuse(breach)

    def _next_piece(self) -> bytes:
        """It never reaches into the next request: one ends with its length, or a blank line."""
        size = self._declared_bytes - self._body_bytes
        if size <= 0:
            blank = (self._tail + self._unread[:_PIECE_BYTES]).find(_BLANK_LINE)
            size = _PIECE_BYTES if blank < 0 else blank + len(_BLANK_LINE) - len(self._tail)
        piece = bytes(self._unread[:size])
        del self._unread[:size]
        self._tail = (self._tail + piece)[1 - len(_BLANK_LINE) :]
        return piece

    def _parse(self, piece: bytes) -> None:
        is_head = not self._has_head
        try:
            self.parser.feed_data(piece)
        except httptools.HttpParserUpgrade:
            return self._start_again_without_upgrade()
        except httptools.HttpParserError:
            raise Breach.malformed() from None
        if is_head:
            self._head_bytes += len(piece)
            self._bounds.check_head(self.url, self._head_bytes, len(self.headers))
            if self._has_head:
                self._declared_bytes = int(dict(self.headers).get(b"content-length", 0))
        else:
            self._framed_bytes += len(piece)
        size = self._declared_bytes or self._body_bytes
        return self._bounds.check_body(size, self._framed_bytes, self._chunks)

    def _start_again_without_upgrade(self) -> None:
        """The parser takes what follows such a head for another protocol, and not for a body."""
        method, version = self.parser.get_method(), self.parser.get_http_version().encode()
        if method == b"CONNECT":
            raise Breach.malformed()
        lines = [b"%b: %b" % header for header in self.headers if header[0] != b"upgrade"]
        head = b"\r\n".join([b"%b %b HTTP/%b" % (method, self.url, version), *lines])
        self._unread[:0] = head + _BLANK_LINE
        self.parser = httptools.HttpRequestParser(self)
        self._expect_request()

    def _stop_listening(self) -> None:
        self._is_listening = False
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if self._is_counted:
            self._is_counted = False
            self._bounds.uncount_unfinished(self._address)

    def _time_out(self) -> None:
        if self._head_bytes:
            self._refuse(self._bounds.too_slow())
        else:
            self.transport.close()

    def _refuse(self, breach: Breach) -> None:
        self._stop_listening()
        self._is_refused = True
        self._unread.clear()
        if self._has_head:
            # The application is waiting for the whole body, and must never get it.
            self.cycle.disconnected = True
            self.cycle.message_event.set()
        self.transport.write(self._bounds.answer(breach, dict(self.headers)))
        self.transport.write_eof()
        self.flow.resume_reading()
        self._timer = self.loop.call_later(_LINGER_SECONDS, self.transport.abort)
