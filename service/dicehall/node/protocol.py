"""What uvicorn lacks in a connection. This leans on its private parts; the app needs none.

uvicorn alone puts no bound on a request's size or time, queues any number of pipelined requests,
drops the body of one that offers an upgrade, leaves a caller who has closed their half unanswered,
and sends chunks over HTTP/1.0. Here the app is given one request at a time, and only a whole one.
"""

import asyncio
import random
import time
from collections.abc import Callable
from enum import Enum, auto
from http import HTTPStatus
from typing import Any, cast
from urllib.parse import unquote

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from .bounds import Bounds, Breach
from .request_reader import RequestReader

_READ_AHEAD_BYTES = 4096
_REST_SECONDS = (0.1, 0.9)
_LINGER_SECONDS = 2
_DISCARDING_PAUSE_SECONDS = 0.001
_TRY_LATER = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)


class _State(Enum):
    IDLE = auto()
    """No request has begun. The timer closes the connection."""
    READING = auto()
    """Part of a request has come. The timer refuses it as too slow."""
    ANSWERING = auto()
    """The app has a request, and any further ones wait. There is no timer."""
    STREAMING = auto()
    """The answer is a stream or is waited for, and so only while the caller stays. No timer."""
    RESTING = auto()
    """The caller was told to try later, and must not keep the worker busy with refusing.
    The timer lets the next request be read."""
    LINGERING = auto()
    """A breach was refused. Closing with data unread could destroy the refusal on its way, so what
    comes is thrown away. The timer cuts the connection."""
    CLOSED = auto()


class BoundedProtocol(HttpToolsProtocol):
    # Added to uvicorn's own attributes, these would cost each open stream a much larger dict.
    __slots__ = (
        "_address",
        "_bounds",
        "_due",
        "_has_sent_all",
        "_request",
        "_state",
        "_then",
        "_timer",
        "_unread",
    )

    cycle: "_Exchange"

    def __init__(self, bounds: Bounds, **arguments: Any) -> None:
        super().__init__(**arguments)
        # These are not used here, and would be a tenth of what an open stream takes.
        del self.parser, self.pipeline
        self._bounds = bounds
        self._state = _State.IDLE
        self._timer: asyncio.TimerHandle | None = None
        self._unread = bytearray()
        self._request: RequestReader | None = None
        self._has_sent_all = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._address = self._bounds.address_unless_proxy(self.client)
        self._enter(_State.IDLE, self._bounds.seconds, transport.close)

    def connection_lost(self, exc: Exception | None) -> None:
        self._enter(_State.CLOSED)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._state is _State.LINGERING:
            self.transport.pause_reading()
            self.loop.call_later(_DISCARDING_PAUSE_SECONDS, self._resume_reading)
        else:
            self._unread += data
            self._go_on()

    def eof_received(self) -> bool:  # type: ignore[override]
        """True keeps the connection open for the answers that are owed."""
        self._has_sent_all = True
        return self._state in (_State.ANSWERING, _State.RESTING)

    def on_response_complete(self) -> None:
        if self._address and self.cycle.status in _TRY_LATER:
            self._enter(_State.RESTING, random.uniform(*_REST_SECONDS), self._await_request)
        else:
            self._await_request()

    def shutdown(self) -> None:
        if self._state is _State.READING:
            self._refuse(Breach("shutting_down", "This node is stopping. Send the request again."))
        super().shutdown()

    def _enter(
        self, state: _State, seconds: float = 0, then: Callable[[], None] | None = None
    ) -> None:
        if self._state is _State.READING:
            self._bounds.uncount_unfinished(self._address)
        self._state, self._then, self._due = state, then, self.loop.time() + seconds
        # A timer that will ring too early is left to be set again, since each new one is dear.
        is_lasting = state in (_State.STREAMING, _State.CLOSED)
        if self._timer and (is_lasting or (then and self._timer.when() > self._due)):
            self._timer.cancel()
            self._timer = None
        if then and not self._timer:
            self._timer = self.loop.call_later(seconds, self._ring, self._due)

    def _ring(self, set_for: float) -> None:
        self._timer = None
        if self._then and self._due > set_for:
            self._timer = self.loop.call_at(self._due, self._ring, self._due)
        elif self._then:
            self._then()

    def _go_on(self) -> None:
        """Do what the state allows with what the caller has sent."""
        is_far_ahead = len(self._unread) > _READ_AHEAD_BYTES
        if self._state in (_State.IDLE, _State.READING):
            self._read()
        elif self._state is _State.STREAMING and (self._has_sent_all or is_far_ahead):
            self.transport.close()
        elif is_far_ahead:
            self.transport.pause_reading()

    def _await_request(self) -> None:
        if not self.transport.is_closing():
            self._enter(_State.IDLE, self.timeout_keep_alive, self.transport.close)
            self._read()
            self._resume_reading()

    def _resume_reading(self) -> None:
        is_over = self._has_sent_all or self.transport.is_closing()
        if not is_over and len(self._unread) <= _READ_AHEAD_BYTES:
            self.transport.resume_reading()

    def _read(self) -> None:
        if not self._request and self._unread.startswith((b"\r", b"\n")):
            self._unread = self._unread.lstrip(b"\r\n")
        if self._unread:
            self._request = request = self._request or RequestReader(self._bounds)
            try:
                request.take_from(self._unread)
                if request.is_whole:
                    self._answer(request)
                else:
                    self._await_rest_of(request)
            except Breach as breach:
                self._refuse(breach)
        if self._has_sent_all and self._state is not _State.ANSWERING:
            self.transport.close()

    def _await_rest_of(self, request: RequestReader) -> None:
        if self._state is not _State.READING:
            self._enter(_State.READING, self._bounds.seconds, self._refuse_as_too_slow)
            self._bounds.count_unfinished(self._address)
        if request.awaits_continue:
            self.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")

    def _answer(self, request: RequestReader) -> None:
        self.cycle = _Exchange(self, request, self._scope_of(request), self._begin_streaming)
        self._request = None
        self._enter(_State.ANSWERING)
        self._start_asgi_task(self.cycle, self.cycle.run_app)

    def _begin_streaming(self) -> None:
        if self._state is _State.ANSWERING:
            self._enter(_State.STREAMING)
            self._go_on()

    def _refuse_as_too_slow(self) -> None:
        self._refuse(self._bounds.too_slow())

    def _refuse(self, breach: Breach) -> None:
        assert self._request
        headers, self._request = dict(self._request.headers), None
        self._unread.clear()
        self._enter(_State.LINGERING, _LINGER_SECONDS, self.transport.abort)
        self.transport.write(self._bounds.answer(breach, headers))
        self.transport.write_eof()

    def _scope_of(self, request: RequestReader) -> Any:
        try:
            url = httptools.parse_url(request.target)
        except httptools.HttpParserError:
            raise Breach.malformed() from None
        path = url.path or b"/"
        return {
            "type": "http",
            "asgi": {"version": self.asgi_version, "spec_version": "2.3"},
            "http_version": request.version,
            "method": request.method,
            "scheme": self.scheme,
            "root_path": "",
            "path": unquote(path.decode()),
            "raw_path": path,
            "query_string": url.query or b"",
            "headers": request.headers,
            "server": self.server,
            "client": self.client,
            "state": self.app_state.copy(),
        }


class _Exchange(RequestResponseCycle):
    """A whole request, and its answer as the app sends it."""

    __slots__ = ("_app", "_has_length", "_on_streaming", "status")

    def __init__(
        self,
        connection: BoundedProtocol,
        request: RequestReader,
        scope: Any,
        on_streaming: Callable[[], None],
    ) -> None:
        super().__init__(
            scope,
            connection.transport,
            connection.flow,
            connection.logger,
            connection.access_logger,
            access_log=False,
            default_headers=connection.server_state.default_headers,
            message_event=asyncio.Event(),
            expect_100_continue=False,
            keep_alive=request.keeps_alive and time.monotonic() < connection.deadline,
            on_response=connection.on_response_complete,
        )
        self.body, self.more_body = request.body, False
        self.message_event.set()
        self._app = connection.app
        self._on_streaming = on_streaming

    async def run_app(self, scope: Any, receive: Any, send: Any) -> None:
        await self._app(scope, receive, send)
        if self.flow.write_paused and not self.response_complete:
            # The app has given up on a reader who does not read, which is no error of its own.
            self.disconnected = True
            self.transport.abort()

    def receive(self) -> Any:
        if not self.message_event.is_set():
            # The app has the whole request, and is listening for the caller's leaving.
            self._on_streaming()
        return super().receive()

    async def send(self, message: Any) -> None:
        if message["type"] == "http.response.start":
            self.status = message["status"]
            self._has_length = b"content-length" in dict(message.get("headers", ()))
            if self._has_length and self.scope["method"] != "HEAD":
                self.transport = cast(asyncio.Transport, _HeadWithBody(self.transport))
        if not self._has_length and self.scope["http_version"] == "1.0":
            # Closing ends such an answer. uvicorn sends unchunked only what it expects.
            self.chunked_encoding = False
            self.expected_content_length = len(message.get("body", b""))
        await super().send(message)
        if not self._has_length and message.get("more_body"):
            self._on_streaming()


class _HeadWithBody:
    """A transport that saves a system call and a packet, by joining the first two writes."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self.close, self.abort, self._write = transport.close, transport.abort, transport.write
        self.is_closing = transport.is_closing
        self._head: bytes | None = None

    def write(self, data: bytes) -> None:
        if self._head is None:
            self._head = data
        else:
            self._write(self._head + data)
            self._head = b""
