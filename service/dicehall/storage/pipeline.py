"""One connection to one server, over which concurrent callers' commands travel together."""

import asyncio
import time
from typing import Any

from msgspec import Struct
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import ConnectionError, ReadOnlyError, RedisError

from .patience import Countdown, patience
from .topology import FAILURES
from .wire import Wire, pack

Argument = str | bytes | int

REPLY_SECONDS = 3.0
REPLICA_WAIT_MS = 1000
_SECOND_CHANCE_SECONDS = 0.25
_READ_AT_ONCE_BYTES = 12 * 1024
_MULTI, _EXEC = (pack((name,)) for name in ("MULTI", "EXEC"))
_ENDING_CONNECTION = (ReadOnlyError, ConnectionError)


class NotReplicated(RedisError):
    """The primary has the write, but too few replicas confirmed it in time."""


class _Request(Struct):
    command: tuple[Argument, ...]
    replicas: int
    reply: asyncio.Future[Any]


class Pipeline:
    """Sends whatever was asked for while the last batch was under way as the next one.

    That saves a write and a wake-up per command here, and an fsync per commit in Redis. Commands
    run in the order in which they were asked for.
    """

    def __init__(self, connection: AbstractConnection, has_one_slot: bool) -> None:
        self._connection = connection
        self._has_one_slot = has_one_slot
        self._wire = Wire(self._on_reply, self._on_lost)
        self._replies: list[Any] = []
        self._expected = 0
        self._answered: asyncio.Future[None] | None = None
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
        await self._disconnect()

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
                if len(batch) > 1:
                    # The worker is busy, so requests that have just been read may share the next.
                    await asyncio.sleep(0)
        finally:
            self._sender = None

    async def _replies_to(self, batch: list[_Request]) -> list[Any]:
        try:
            replies = await self._exchange(batch)
        except Exception as error:
            await self._disconnect()
            failure = error if isinstance(error, FAILURES) else ConnectionError(repr(error))
            self._is_silent = isinstance(error, TimeoutError)
            if self._is_silent:
                batch += self._waiting
                self._waiting = []
            return [failure] * len(batch)
        self._is_silent = False
        return replies

    async def _exchange(self, batch: list[_Request]) -> list[Any]:
        commands = [pack(request.command) for request in batch]
        replicas = max(request.replicas for request in batch)
        wait = [pack(("WAIT", replicas, REPLICA_WAIT_MS))] if replicas else []
        replies = None
        if self._has_one_slot and sum(map(len, commands[:-1])) > _READ_AT_ONCE_BYTES:
            replies = await self._as_transaction(commands, wait)
        replies = replies or await self._ask([*commands, *wait])
        for reply in replies:
            # A demoted server's reads are stale too, and its name may now lead to the primary.
            if isinstance(reply, _ENDING_CONNECTION):
                raise reply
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

    async def _as_transaction(self, commands: list[bytes], wait: list[bytes]) -> list[Any] | None:
        """Redis syncs its disk after each piece that it reads, unless that is part of one of these.

        None if it has run nothing, as when it is full. Each command must then get its own answer.
        """
        replies = await self._ask([_MULTI, *commands, _EXEC, *wait])
        opened, *each, done = replies[: len(commands) + 2]
        if isinstance(opened, Exception):
            return [*each, *replies[len(commands) + 2 :]]
        return None if isinstance(done, Exception) else [*done, *replies[len(commands) + 2 :]]

    async def _ask(self, commands: list[bytes]) -> list[Any]:
        if not self._wire.is_open:
            self._wire = Wire(self._on_reply, self._on_lost)
            async with patience(REPLY_SECONDS):
                await self._wire.take_over(self._connection)
        self._wire.write(b"".join(commands))
        self._replies, self._expected = [], len(commands)
        self._answered = asyncio.get_running_loop().create_future()
        countdown = Countdown(REPLY_SECONDS, lambda: self._on_lost(TimeoutError()))
        try:
            await self._answered
        finally:
            countdown.cancel()
        return self._replies

    def _on_reply(self, reply: Any) -> None:
        self._replies.append(reply)
        if len(self._replies) == self._expected and self._answered and not self._answered.done():
            self._answered.set_result(None)

    def _on_lost(self, error: Exception) -> None:
        if self._answered and not self._answered.done():
            self._answered.set_exception(error)

    async def _disconnect(self) -> None:
        self._wire.close()
        await self._connection.disconnect(nowait=True)
