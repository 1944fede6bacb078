"""Answering with a room, and the tags by which callers say which version they have."""

from collections.abc import Iterable
from typing import Any

from litestar import Response
from litestar.response.base import ASGIResponse
from litestar.types import Receive, Scope, Send

from dicehall.common.settings import Settings
from dicehall.core.rooms.formats import Cursor, RoomRecord
from dicehall.core.rooms.referee import RoomAnswer
from dicehall.core.rooms.view import RoomView, view


class RoomResponse(Response[RoomView]):
    """Every move is answered with this, so it takes the view as the room's streams have it."""

    __slots__ = ("_answer",)

    def __init__(self, answer: RoomAnswer) -> None:
        self._answer = answer

    def to_asgi_response(self, *_: Any, **__: Any) -> ASGIResponse:
        return _EncodedRoom(self._answer)


class _EncodedRoom(ASGIResponse):
    __slots__ = ("_answer",)

    def __init__(self, answer: RoomAnswer) -> None:
        self._answer = answer

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        view = self._answer.view
        headers = [
            (b"cache-control", b"no-cache"),
            (b"etag", b'"%d.%b"' % (self._answer.head.version, self._answer.head.commit.encode())),
            (b"content-type", b"application/json"),
            (b"content-length", b"%d" % len(view)),
        ]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": view, "more_body": False})


def views_of(records: Iterable[RoomRecord], settings: Settings) -> list[RoomView]:
    return [view(each.room, settings, each.metadata) for each in records]


def room_headers(head: Cursor) -> dict[str, str]:
    return {"etag": f'"{head}"', "cache-control": "no-cache"}


def tags_in(header: str) -> frozenset[str]:
    """Those of If-Match or If-None-Match."""
    # A proxy that compresses makes the tag weak, and a shell tends to eat its quotes.
    return frozenset(tag.strip().removeprefix("W/").strip('"') for tag in header.split(","))
