"""A whole answer, from bytes that are already encoded."""

from collections.abc import Sequence
from typing import Any

import msgspec

from ..referee import Outcome
from ..store.formats import Cursor

Header = tuple[bytes, bytes]

JSON = b"application/json"

_encode = msgspec.json.Encoder().encode


class Reply:
    __slots__ = ("_body", "_headers", "_status")

    def __init__(
        self,
        body: bytes = b"",
        status: int = 200,
        media_type: bytes = JSON,
        headers: Sequence[Header] = (),
        cache: bytes = b"no-store",
    ) -> None:
        self._body = body
        self._status = status
        self._headers = [(b"cache-control", cache), *headers]
        if body:
            self._headers += [(b"content-type", media_type), (b"content-length", b"%d" % len(body))]

    @classmethod
    def json(cls, value: object, status: int = 200, headers: Sequence[Header] = ()) -> "Reply":
        return cls(_encode(value), status, headers=headers)

    @classmethod
    def room(cls, outcome: Outcome) -> "Reply":
        return cls(outcome.view, headers=[(b"etag", etag(outcome.head))], cache=b"no-cache")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        await send(
            {"type": "http.response.start", "status": self._status, "headers": self._headers}
        )
        await send({"type": "http.response.body", "body": self._body})


def etag(head: Cursor) -> bytes:
    return f'"{head}"'.encode()


def matches(if_none_match: bytes, head: Cursor) -> bool:
    # A proxy that compresses makes the tag weak, and a shell tends to eat its quotes.
    tags = {tag.strip().removeprefix(b"W/").strip(b'"') for tag in if_none_match.split(b",")}
    return b"*" in tags or str(head).encode() in tags
