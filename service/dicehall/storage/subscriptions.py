"""Sharded pub/sub: one connection per Redis server, however many channels are followed."""

import asyncio
import itertools
from collections import defaultdict, deque
from typing import Any, Protocol

from redis.exceptions import ConnectionError

from dicehall.common.errors import Unavailable

from .client import RedisClient
from .exchange import Command, pack
from .failures import FAILURES
from .patience import patience
from .pipeline import REPLY_SECONDS
from .topology import Address

_CHECK_SECONDS = 1.0
_SILENT_CHECKS_ALLOWED = 5


class Listener(Protocol):
    def on_message(self, message: bytes) -> None: ...

    def on_lost(self) -> None:
        """The subscription has ended, and messages may have been missed."""


class Subscriptions:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis
        self._lines: dict[Address, _Line] = {}

    async def subscribe(self, key: str, listener: Listener) -> None:
        """Return once Redis has confirmed it, so that no later change can be missed."""
        channel = self._redis.channel(key)
        for _ in range(2):
            address = self._redis.topology.address_of(channel)
            if address not in self._lines or self._lines[address].task.done():
                self._lines[address] = _Line(self._redis, address)
            if await self._lines[address].subscribe(channel.encode(), listener):
                return
            await self._redis.refresh()
        raise Unavailable("store_unavailable", "Events cannot be followed now. Try again shortly.")

    def unsubscribe(self, key: str, listener: Listener) -> None:
        channel = self._redis.channel(key).encode()
        for line in self._lines.values():
            line.unsubscribe(channel, listener)

    async def close(self) -> None:
        for line in self._lines.values():
            line.task.cancel()
        await asyncio.gather(*(line.task for line in self._lines.values()), return_exceptions=True)


class _Line:
    """One connection. Whatever goes wrong ends it, and its listeners subscribe anew."""

    def __init__(self, redis: RedisClient, address: Address) -> None:
        self._redis = redis
        self._address = address
        self._connection = redis.topology.connection_to(address)
        self._listeners: dict[bytes, list[Listener]] = {}
        self._confirmations: dict[bytes, deque[asyncio.Future[bool]]] = defaultdict(deque)
        self._outgoing: asyncio.Queue[Command] = asyncio.Queue()
        self._unsubscribes_expected = 0
        self._silent_checks = 0
        self.task = asyncio.create_task(self._run())
        self.task.add_done_callback(self._tell_everyone)

    def subscribe(self, channel: bytes, listener: Listener) -> asyncio.Future[bool]:
        confirmed = asyncio.get_running_loop().create_future()
        self._confirmations[channel].append(confirmed)
        if listener not in self._listeners.setdefault(channel, []):
            self._listeners[channel].append(listener)
        self._outgoing.put_nowait(("SSUBSCRIBE", channel))
        return confirmed

    def unsubscribe(self, channel: bytes, listener: Listener) -> None:
        if listener not in self._listeners.get(channel, ()):
            return
        self._listeners[channel].remove(listener)
        if not self._listeners[channel]:
            del self._listeners[channel]
            self._unsubscribes_expected += 1
            self._outgoing.put_nowait(("SUNSUBSCRIBE", channel))

    async def _run(self) -> None:
        try:
            async with patience(REPLY_SECONDS):
                await self._connection.connect()  # type: ignore[no-untyped-call]
            async with asyncio.TaskGroup() as group:
                for job in (self._write, self._read, self._check):
                    group.create_task(job())
        except* FAILURES as failures:
            if self._listeners:
                self._redis.note_failure(failures.exceptions[0])
        finally:
            await self._connection.disconnect(nowait=True)

    def _tell_everyone(self, task: asyncio.Task[None]) -> None:
        for waiting in self._confirmations.values():
            for confirmed in waiting:
                if not confirmed.done():
                    confirmed.set_result(False)
        listeners, self._listeners = self._listeners, {}
        if not task.cancelled():
            for listener in itertools.chain(*listeners.values()):
                listener.on_lost()

    async def _write(self) -> None:
        while True:
            command = await self._outgoing.get()
            await self._connection.send_packed_command(pack(command), check_health=False)

    async def _read(self) -> None:
        while True:
            self._on_reply(await self._connection.read_response(disconnect_on_error=False))

    def _on_reply(self, reply: Any) -> None:
        self._silent_checks = 0
        match reply:
            case [b"smessage", channel, message]:
                for listener in self._listeners.get(channel, ()):
                    listener.on_message(message)
            case [b"ssubscribe", channel, _]:
                self._confirm(channel)
            case [b"sunsubscribe", *_]:
                self._unsubscribes_expected -= 1
                if self._unsubscribes_expected < 0:
                    raise ConnectionError("A followed channel has moved to another shard.")

    def _confirm(self, channel: bytes) -> None:
        confirmed = self._confirmations[channel].popleft()
        if not self._confirmations[channel]:
            del self._confirmations[channel]
        if not confirmed.done():
            confirmed.set_result(True)

    async def _check(self) -> None:
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            if self._address not in self._redis.topology.primaries:
                raise ConnectionError("The server is no longer a primary.")
            if not self._listeners:
                continue
            self._silent_checks += 1
            if self._silent_checks > _SILENT_CHECKS_ALLOWED:
                raise ConnectionError("The subscription connection has gone silent.")
            self._outgoing.put_nowait(("PING",))
