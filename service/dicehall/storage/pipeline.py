"""One connection to one server, over which concurrent callers' commands travel together."""

import asyncio
import time
from typing import Any, NamedTuple

import hiredis
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import ConnectionError, ReadOnlyError, RedisError, ResponseError

from .patience import patience
from .topology import FAILURES

Argument = str | bytes | int

REPLY_SECONDS = 3.0
REPLICA_WAIT_MS = 1000
_SECOND_CHANCE_SECONDS = 0.25


class NotReplicated(RedisError):
    """The primary has the write, but too few replicas confirmed it in time."""


class _Request(NamedTuple):
    command: tuple[Argument, ...]
    replicas: int
    reply: asyncio.Future[Any]


class Pipeline:
    """Sends whatever was asked for while the last batch was under way as the next one.

    That saves a write and a wake-up per command here, and an fsync per commit in Redis. Commands
    run in the order in which they were asked for.
    """

    def __init__(self, connection: AbstractConnection) -> None:
        self._connection = connection
        self._waiting: list[_Request] = []
        self._sender: asyncio.Task[None] | None = None
        self._is_silent = False
        self._sent_at = 0.0

    def send(self, command: tuple[Argument, ...], replicas: int = 0) -> asyncio.Future[Any]:
        reply = asyncio.get_running_loop().create_future()
        if self._sender is None:
            self._sender = asyncio.create_task(self._send_batches())
            self._sent_at = time.monotonic()
        if self._is_silent and time.monotonic() > self._sent_at + _SECOND_CHANCE_SECONDS:
            # Requests that waited for a frozen server would keep out those for its healthy peers.
            reply.set_exception(TimeoutError())
        else:
            self._waiting.append(_Request(command, replicas, reply))
        return reply

    async def close(self) -> None:
        """It connects again if more is sent."""
        while self._sender:
            await asyncio.wait([self._sender])
        await self._connection.disconnect(nowait=True)

    async def _send_batches(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                replies = await self._replies_to(batch)
                for request, reply in zip(batch, replies, strict=True):
                    if request.reply.cancelled():
                        continue
                    if isinstance(reply, Exception):
                        request.reply.set_exception(reply)
                    else:
                        request.reply.set_result(reply)
        finally:
            self._sender = None

    async def _replies_to(self, batch: list[_Request]) -> list[Any]:
        try:
            async with patience(REPLY_SECONDS):
                replies = await self._exchange(batch)
        except Exception as error:
            await self._connection.disconnect(nowait=True)
            failure = error if isinstance(error, FAILURES) else ConnectionError(repr(error))
            self._is_silent = isinstance(error, TimeoutError)
            if self._is_silent:
                batch += self._waiting
                self._waiting = []
            return [failure] * len(batch)
        self._is_silent = False
        return replies

    async def _exchange(self, batch: list[_Request]) -> list[Any]:
        commands: list[Any] = [request.command for request in batch]
        replicas = max(request.replicas for request in batch)
        if replicas:
            commands.append(("WAIT", replicas, REPLICA_WAIT_MS))
        # redis-py's own packing goes over every argument in Python, at a tenth of a move's cost.
        await self._connection.send_packed_command(b"".join(map(hiredis.pack_command, commands)))
        replies: list[Any] = []
        for _ in commands:
            try:
                replies.append(await self._connection.read_response())
            except ReadOnlyError:
                # Demoted: its reads are stale too, and its host name may now lead to the primary.
                raise
            except ResponseError as error:
                replies.append(error)
        if not replicas:
            return replies
        confirmed = replies.pop()
        if isinstance(confirmed, int) and confirmed >= replicas:
            return replies
        late = NotReplicated(f"Fewer than {replicas} replicas confirmed the write.")
        return [
            late if request.replicas and not isinstance(reply, Exception) else reply
            for request, reply in zip(batch, replies, strict=True)
        ]
