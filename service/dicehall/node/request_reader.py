"""Reading one request from a connection's bytes, within the bounds. It does no I/O."""

import re

import httptools

from .bounds import Bounds, Breach

_BLANK_LINE = b"\r\n\r\n"
_PIECE_BYTES = 4096
_FRAMING = (b"content-length", b"transfer-encoding")
# The parser is more lenient, and a proxy might read what it lets by in another way.
_REQUEST_LINE = re.compile(rb"(?!CONNECT )[A-Z_-]+ [!-~]+ HTTP/1\.[01]\r\n")


class RequestReader:
    """Its `on_` methods are the parser's callbacks."""

    method: str
    version: str
    keeps_alive: bool

    def __init__(self, bounds: Bounds) -> None:
        self.target = b""
        self.headers: list[tuple[bytes, bytes]] = []
        self.body = bytearray()
        self._has_head = self.is_whole = False
        self._bounds = bounds
        self._parser = httptools.HttpRequestParser(self)
        self._taken = bytearray()
        self._head_bytes = self._declared_bytes = self._chunks = 0

    def take_from(self, unread: bytearray) -> None:
        """Removes what belongs to this request, and no more. Raises `Breach`."""
        while unread and not self.is_whole:
            size = self._next_piece_size(unread)
            piece = unread[:size]
            del unread[:size]
            self._taken += piece
            if self._has_head:
                self._read_body(piece)
            else:
                self._read_head(piece)
        if self.is_whole:
            # It refers back to this reader, so only the collector would free the two.
            del self._parser
            self._bounds.check_leftover(unread[:_PIECE_BYTES])

    @property
    def awaits_continue(self) -> bool:
        """Whether it has sent its head, and holds its body back until told to go on."""
        is_between = self._has_head and len(self._taken) == self._head_bytes
        expects = dict(self.headers).get(b"expect", b"").lower()
        return is_between and expects == b"100-continue" and self.version == "1.1"

    def on_url(self, part: bytes) -> None:
        if not self._has_head:
            self.target += part

    def on_header(self, name: bytes, value: bytes) -> None:
        # A trailer comes here too, and must not pass for a header that a proxy has seen.
        if not self._has_head:
            self.headers.append((name.lower(), value.rstrip(b" \t")))

    def on_headers_complete(self) -> None:
        if not self._has_head:
            self._has_head = True
            self.method = self._parser.get_method().decode()
            self.version = self._parser.get_http_version()
            self.keeps_alive = self.version == "1.1" and self._parser.should_keep_alive()

    def on_body(self, part: bytes) -> None:
        self._chunks += 1
        self.body += part

    def on_message_complete(self) -> None:
        self.is_whole = not self._parser.should_upgrade()

    def _next_piece_size(self, unread: bytearray) -> int:
        """A piece never reaches into the next request: one ends by its length, or a blank line."""
        if self._declared_bytes:
            return self._declared_bytes - len(self.body)
        tail = self._taken[1 - len(_BLANK_LINE) :]
        blank = (tail + unread[:_PIECE_BYTES]).find(_BLANK_LINE)
        return _PIECE_BYTES if blank < 0 else blank + len(_BLANK_LINE) - len(tail)

    def _read_head(self, piece: bytearray) -> None:
        self._parse(piece)
        self._head_bytes = len(self._taken)
        self._bounds.check_head(self.target, self._head_bytes, len(self.headers))
        if self._has_head:
            self._check_whole_head()

    def _check_whole_head(self) -> None:
        if not _REQUEST_LINE.match(self._taken):
            raise Breach.malformed()
        hosts = 0
        for name, value in self.headers:
            if name == b"host":
                hosts += 1
            elif name == b"content-length":
                self._declared_bytes = int(value)
            elif name == b"transfer-encoding" and not self._is_chunked(value):
                raise Breach("invalid_request", "Send Content-Length, or plain chunks in HTTP/1.1.")
        if hosts > 1 or (not hosts and self.version == "1.1"):
            raise Breach("invalid_request", "Send one Host header.")
        if self._declared_bytes:
            self._bounds.check_body(self.target, self._declared_bytes, 0, 0)

    def _is_chunked(self, transfer_encoding: bytes) -> bool:
        return transfer_encoding.lower() == b"chunked" and self.version == "1.1"

    def _read_body(self, piece: bytearray) -> None:
        self._parse(piece)
        if not self._declared_bytes:
            framed_bytes = len(self._taken) - self._head_bytes
            self._bounds.check_body(self.target, len(self.body), framed_bytes, self._chunks)

    def _parse(self, piece: bytes | bytearray) -> None:
        try:
            self._parser.feed_data(piece)
        except httptools.HttpParserUpgrade:
            self._decline_upgrade()
        except httptools.HttpParserError:
            raise Breach.malformed() from None

    def _decline_upgrade(self) -> None:
        """The parser takes what follows for another protocol, so a new one is told of the body."""
        framing = (b": ".join(header) for header in self.headers if header[0] in _FRAMING)
        self._parser = httptools.HttpRequestParser(self)
        self._parse(b"\r\n".join([b"POST / HTTP/1.1", *framing]) + _BLANK_LINE)
