"""A whole answer, from bytes that are already encoded."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

import msgspec

from dicehall.core.rooms.formats import Cursor
from dicehall.core.rooms.referee import RoomAnswer
from dicehall.core.rooms.view import RoomView

Header = tuple[bytes, bytes]

_Answer = TypeVar("_Answer")

JSON = b"application/json"

_encode = msgspec.json.Encoder().encode


class Reply(Generic[_Answer]):
    __slots__ = ("body", "headers", "status")

    def __init__(
        self,
        body: bytes = b"",
        status: int = 200,
        media_type: bytes = JSON,
        headers: Sequence[Header] = (),
        cache: bytes = b"no-store",
    ) -> None:
        self.body = body
        self.status = status
        self.headers = [(b"cache-control", cache), *headers]
        if body:
            self.headers += [(b"content-type", media_type), (b"content-length", b"%d" % len(body))]

    @classmethod
    def of(
        cls, value: _Answer, status: int = 200, headers: Sequence[Header] = ()
    ) -> "Reply[_Answer]":
        return cls(b"" if value is None else _encode(value), status, headers=headers)

    async def begin(self, headers: list[Header], send: Any) -> None:
        await send({"type": "http.response.start", "status": self.status, "headers": headers})
        await send({"type": "http.response.body", "body": self.body})


def room_reply(answer: RoomAnswer) -> Reply[RoomView]:
    return Reply(answer.view, headers=[(b"etag", etag(answer.head))], cache=b"no-cache")


def etag(head: Cursor) -> bytes:
    return f'"{head}"'.encode()


def tags_in(header: bytes) -> frozenset[str]:
    """Those of If-Match or If-None-Match."""
    # A proxy that compresses makes the tag weak, and a shell tends to eat its quotes.
    tags = header.decode("latin-1").split(",")
    return frozenset(tag.strip().removeprefix("W/").strip('"') for tag in tags)
