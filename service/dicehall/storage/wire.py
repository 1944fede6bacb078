"""A connection to Redis whose replies are read by hiredis as they arrive, with no task in between.

redis-py makes the connection, with its TLS and password. This is the only module that leans on its
private parts, to take the connection over from there.
"""

import asyncio
from collections.abc import Callable
from typing import Any, cast

import hiredis
from redis._parsers import BaseParser
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import ConnectionError, InvalidResponse

_INCOMPLETE = object()

# redis-py's own packing goes over every argument in Python, at a tenth of a move's cost.
pack = cast(Callable[[tuple[str | bytes | int, ...]], bytes], hiredis.pack_command)


class Wire(asyncio.Protocol):
    """For one connection's life. An error from Redis is a reply like any other."""

    def __init__(
        self, on_reply: Callable[[Any], None], on_lost: Callable[[Exception], None]
    ) -> None:
        self._on_reply = on_reply
        self._on_lost = on_lost
        self._transport: asyncio.Transport | None = None
        self._parser = hiredis.Reader(
            protocolError=InvalidResponse,
            replyError=BaseParser.parse_error,
            notEnoughData=_INCOMPLETE,
        )

    @property
    def is_open(self) -> bool:
        return self._transport is not None

    async def take_over(self, connection: AbstractConnection) -> None:
        await connection.disconnect(nowait=True)
        await connection.connect()  # type: ignore[no-untyped-call]
        assert connection._writer
        transport = cast(asyncio.Transport, connection._writer.transport)
        if transport.is_closing():
            raise ConnectionError("Redis closed the connection.")
        transport.set_protocol(self)
        self._transport = transport

    def write(self, commands: bytes) -> None:
        if self._transport is None or self._transport.is_closing():
            raise ConnectionError("Redis closed the connection.")
        self._transport.write(commands)

    def close(self) -> None:
        """Nothing more is heard from it."""
        transport, self._transport = self._transport, None
        if transport:
            transport.abort()

    def data_received(self, data: bytes) -> None:
        self._parser.feed(data)
        while self._transport and (reply := self._parser.gets()) is not _INCOMPLETE:
            self._on_reply(reply)

    def connection_lost(self, error: Exception | None) -> None:
        if self._transport:
            self._transport = None
            self._on_lost(ConnectionError(f"Redis closed the connection. {error or ''}".strip()))
