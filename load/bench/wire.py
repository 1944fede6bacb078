"""Just enough HTTP, so that the client takes little of the processor that it shares."""

import asyncio
import re
import secrets
import time
from typing import Any, Self, cast

import httptools
import msgspec

from ..servers import API_KEY

_EVENT_ID = re.compile(rb"^id: (\d+)\.", re.MULTILINE)


class Refused(Exception):
    pass


class _Connection(asyncio.Protocol):
    transport: asyncio.Transport
    _key_header = ""

    def __init__(self) -> None:
        self._parser = httptools.HttpResponseParser(cast(Any, self))
        self._waiter: asyncio.Future[None] | None = None

    @classmethod
    async def to(cls, port: int, address: str | None = None) -> Self:
        """With the load's API key, or else from a loopback address, under the default quotas."""
        transport, connection = await asyncio.get_running_loop().create_connection(
            cls, "127.0.0.1", port, local_addr=(address, 0) if address else None
        )
        connection.transport = transport
        connection._key_header = "" if address else f"X-API-Key: {API_KEY}\r\n"
        return connection

    def data_received(self, data: bytes) -> None:
        self._parser.feed_data(data)

    def connection_lost(self, error: Exception | None) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_exception(ConnectionError("The server closed the connection."))

    def _send(self, line: str, headers: str = "", body: bytes = b"") -> None:
        head = f"{line} HTTP/1.1\r\nHost: localhost\r\n{self._key_header}{headers}\r\n"
        self.transport.write(head.encode() + body)

    def _wait(self) -> asyncio.Future[None]:
        self._waiter = asyncio.get_running_loop().create_future()
        return self._waiter

    def _wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)


class Caller(_Connection):
    id = token = ""

    async def post(self, path: str, **fields: Any) -> Any:
        return await self.call("POST", path, **fields)

    async def call(self, method: str, path: str, **fields: Any) -> Any:
        if await self.status_of(method, path, **fields) >= 300:
            raise Refused(f"{path}: {self._body.decode()}")
        return msgspec.json.decode(self._body)

    async def status_of(self, method: str, path: str, **fields: Any) -> int:
        body = msgspec.json.encode(fields)
        self._body = b""
        self._send(
            f"{method} {path}",
            f"Authorization: Bearer {self.token}\r\nIdempotency-Key: {secrets.token_hex(16)}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n",
            body,
        )
        await self._wait()
        return self._parser.get_status_code()

    async def get(self, path: str) -> None:
        """With no more headers than a stream's request has."""
        self._body = b""
        self._send(f"GET {path}", f"Authorization: Bearer {self.token}\r\n")
        await self._wait()

    async def become_player(self, **profile: Any) -> Self:
        made = await self.post("/v1/players", **profile)
        self.id, self.token = made["id"], made["token"]
        return self

    def on_body(self, body: bytes) -> None:
        self._body += body

    def on_message_complete(self) -> None:
        self._wake()


class Follower(_Connection):
    version = 0
    arrived_at = 0.0
    _partial = b""

    @classmethod
    async def of(cls, port: int, events_url: str, address: str | None = None) -> Self:
        follower = await cls.to(port, address)
        follower._send(f"GET {events_url[events_url.index('/v1/') :]}")
        await follower.reach(1)
        return follower

    async def reach(self, version: int) -> None:
        while self.version < version:
            await self._wait()

    def on_body(self, body: bytes) -> None:
        *frames, self._partial = (self._partial + body).split(b"\n\n")
        for frame in frames:
            if match := _EVENT_ID.search(frame):
                version = int(match[1])
                if self.version and version != self.version + 1:
                    raise RuntimeError(f"Event {version} followed event {self.version}.")
                self.version, self.arrived_at = version, time.perf_counter()
        self._wake()

    def on_message_complete(self) -> None:
        self.transport.close()


class InboxReader(_Connection):
    _unread = b""

    @classmethod
    async def of(cls, port: int, token: str) -> Self:
        reader = await cls.to(port)
        reader._send("GET /v1/me/events", f"Authorization: Bearer {token}\r\n")
        await reader.hear(b'"type":"inbox"')
        return reader

    @classmethod
    async def of_tournament(cls, port: int, path: str) -> Self:
        reader = await cls.to(port)
        reader._send(f"GET {path}/events")
        await reader.hear(b'"type":"tournament"')
        return reader

    async def hear(self, text: bytes) -> None:
        while text not in self._unread:
            await self._wait()
        self._unread = b""

    def on_body(self, body: bytes) -> None:
        self._unread += body
        self._wake()
