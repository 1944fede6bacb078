"""Sending commands over one of redis-py's connections, and reading their replies."""

import contextlib
from collections.abc import Callable, Sequence
from typing import Any, cast

import hiredis
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import ConnectionError, ResponseError

Argument = str | bytes | int
Command = tuple[Argument, ...]

# redis-py's own packing goes over every argument in Python, at a tenth of a move's cost.
pack = cast(Callable[[Command], bytes], hiredis.pack_command)


async def exchange(connection: AbstractConnection, commands: Sequence[bytes]) -> list[Any]:
    """A reply for each packed command. An error from Redis is a reply like any other."""
    await _drop_if_closed(connection)
    await connection.send_packed_command(b"".join(commands), check_health=False)
    replies = []
    for _ in commands:
        try:
            replies.append(await connection.read_response())
        except ResponseError as error:
            replies.append(error)
    return replies


async def _drop_if_closed(connection: AbstractConnection) -> None:
    """Redis may have closed it while it was idle. Sending then makes a new one."""
    with contextlib.suppress(ConnectionError):
        if not connection.is_connected or not await connection.can_read():
            return
    await connection.disconnect(nowait=True)
