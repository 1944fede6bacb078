"""One connection to one server, over which concurrent callers' commands travel together.

Whatever is asked for while one batch is under way is sent as the next. That saves a write and a
wake-up for each command here, and an fsync for each commit in Redis. Commands run in the order in
which they were asked for.
"""

import asyncio
import time
from typing import Any

from msgspec import Struct
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import ConnectionError, ReadOnlyError

from .exchange import Argument as Argument
from .exchange import Command, exchange, pack
from .failures import FAILURES, NotReplicated
from .patience import patience

REPLY_SECONDS = 3.0
REPLICA_WAIT_MS = 1000
_SECOND_CHANCE_SECONDS = 0.25
_READ_AT_ONCE_BYTES = 12 * 1024
_MULTI, _EXEC = pack(("MULTI",)), pack(("EXEC",))


class _Request(Struct):
    command: Command
    replicas: int
    reply: asyncio.Future[Any]

    def answer(self, reply: Any) -> None:
        if self.reply.cancelled():
            return
        if isinstance(reply, Exception):
            self.reply.set_exception(reply)
        else:
            self.reply.set_result(reply)


class Pipeline:
    def __init__(
        self,
        connection: AbstractConnection,
        allows_transactions: bool = False,
        reply_seconds: float = REPLY_SECONDS,
    ) -> None:
        self._connection = connection
        self._allows_transactions = allows_transactions
        self._reply_seconds = reply_seconds
        self._waiting: list[_Request] = []
        self._sender: asyncio.Task[None] | None = None
        self._sending_since = 0.0
        self._timed_out = False
        """Whether the last batch did."""

    def send(self, command: Command, replicas: int = 0) -> asyncio.Future[Any]:
        """The reply, once this many replicas have what the command wrote."""
        request = _Request(command, replicas, asyncio.get_running_loop().create_future())
        if self._sender is None:
            self._sender = asyncio.create_task(self._send_batches())
            self._sending_since = time.monotonic()
        if self._is_frozen():
            # Requests that waited for a frozen server would keep out those for its healthy peers.
            request.answer(TimeoutError())
        else:
            self._waiting.append(request)
        return request.reply

    async def close(self) -> None:
        """It connects again if more is sent."""
        while self._sender:
            await asyncio.wait([self._sender])
        await self._connection.disconnect(nowait=True)

    def _is_frozen(self) -> bool:
        return self._timed_out and time.monotonic() > self._sending_since + _SECOND_CHANCE_SECONDS

    async def _send_batches(self) -> None:
        try:
            while batch := self._take_waiting():
                await self._send_batch(batch)
                if len(batch) > 1:
                    # The worker is busy, so requests that have just been read may share the next.
                    await asyncio.sleep(0)
        finally:
            self._sender = None

    def _take_waiting(self) -> list[_Request]:
        batch, self._waiting = self._waiting, []
        return batch

    async def _send_batch(self, batch: list[_Request]) -> None:
        try:
            async with patience(self._reply_seconds):
                replies = await self._replies_to(batch)
            self._timed_out = False
        except Exception as error:
            await self._connection.disconnect(nowait=True)
            self._timed_out = isinstance(error, TimeoutError)
            if self._timed_out:
                batch += self._take_waiting()
            failure = error if isinstance(error, FAILURES) else ConnectionError(repr(error))
            replies = [failure] * len(batch)
        for request, reply in zip(batch, replies, strict=True):
            request.answer(reply)

    async def _replies_to(self, batch: list[_Request]) -> list[Any]:
        commands = [pack(request.command) for request in batch]
        replicas = max(request.replicas for request in batch)
        if not replicas:
            return await self._run(commands, then=[])
        *replies, confirmed = await self._run(commands, [pack(("WAIT", replicas, REPLICA_WAIT_MS))])
        return [
            _once_replicated(reply, request.replicas, confirmed)
            for request, reply in zip(batch, replies, strict=True)
        ]

    async def _run(self, commands: list[bytes], then: list[bytes]) -> list[Any]:
        replies = None
        if self._allows_transactions and sum(map(len, commands[:-1])) > _READ_AT_ONCE_BYTES:
            replies = await self._run_as_transaction(commands, then)
        replies = replies or await exchange(self._connection, commands + then)
        for reply in replies:
            # A demoted server's reads are stale too, and its name may now lead to the primary.
            if isinstance(reply, ReadOnlyError):
                raise reply
        return replies

    async def _run_as_transaction(self, commands: list[bytes], then: list[bytes]) -> list[Any]:
        """Redis syncs its disk after each piece that it reads, unless that is part of one of these.

        Empty if it has run nothing, as when it is full. Each command must then get its own answer.
        """
        opened, *replies = await exchange(self._connection, [_MULTI, *commands, _EXEC, *then])
        one_by_one, (together, *later) = replies[: len(commands)], replies[len(commands) :]
        if isinstance(opened, Exception):
            return one_by_one + later
        return [] if isinstance(together, Exception) else [*together, *later]


def _once_replicated(reply: Any, awaited: int, confirmed: int | Exception) -> Any:
    if not awaited or isinstance(reply, Exception):
        return reply
    if isinstance(confirmed, Exception):
        # As when the server is demoted during the wait.
        return ConnectionError(f"Waiting for replicas failed: {confirmed}")
    return reply if confirmed >= awaited else NotReplicated(awaited, confirmed)
