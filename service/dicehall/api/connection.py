"""The server's short cuts around ASGI's `receive` and `send`. They never wait."""

from typing import Protocol

Header = tuple[bytes, bytes]


class Connection(Protocol):
    def body_now(self) -> bytes | None:
        """The request's body, if all of it has come."""

    def answer_now(self, status: int, headers: list[Header], body: bytes) -> bool:
        """False if it has written nothing, so that `send` must."""

    def write_now(self, chunk: bytes) -> bool:
        """The same, for a piece of a stream."""
