"""Looking up a receiver's name apart from all others.

The event loop has a few threads for look-ups, which every app and Redis would share. One name
server that is slow to answer would fill them.
"""

import asyncio
import contextlib
import socket
import ssl
from concurrent.futures import ThreadPoolExecutor

import httpx


class OwnLookups(httpx.AsyncHTTPTransport):
    """For requests to one host. Those that are made together share a look-up."""

    def __init__(self) -> None:
        super().__init__(verify=ssl.create_default_context())
        self._thread = ThreadPoolExecutor(1, "lookup")
        self._lookup: asyncio.Future[list[str]] | None = None
        self._last_reached = ""

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        name = request.url.raw_host.decode()
        request.extensions["sni_hostname"] = name
        *others, last = sorted(await self._look_up(name), key=self._last_reached.__ne__)
        for address in others:
            with contextlib.suppress(httpx.ConnectError, httpx.ConnectTimeout):
                return await self._send_to(address, request)
        return await self._send_to(last, request)

    async def aclose(self) -> None:
        self._thread.shutdown(wait=False)
        await super().aclose()

    async def _look_up(self, name: str) -> list[str]:
        if self._lookup is None or self._lookup.done():
            self._lookup = asyncio.wrap_future(self._thread.submit(_addresses_of, name))
        return await asyncio.shield(self._lookup)

    async def _send_to(self, address: str, request: httpx.Request) -> httpx.Response:
        request.url = request.url.copy_with(host=address)
        answer = await super().handle_async_request(request)
        self._last_reached = address
        return answer


def _addresses_of(name: str) -> list[str]:
    found = socket.getaddrinfo(name, None, type=socket.SOCK_STREAM)
    return [str(address[0]) for *_, address in found]
