"""Connections to one service, which many players may share. It retries, and resumes streams."""

import asyncio
import json
from collections.abc import AsyncGenerator, Callable
from functools import cached_property, lru_cache
from typing import Any

import httpx
from httpx_sse import EventSource

from dicehall_client._arguments import Request, given
from dicehall_client._errors import APIError, ConnectionFailed, error_from
from dicehall_client._retries import Backoff

# httpx would parse a relative URL three times for each move.
_parsed = lru_cache(1024)(httpx.URL)


class Pool:
    def __init__(
        self,
        base_url: str,
        api_key: str | None,
        retry_for: float,
        stream_timeout: float,
        httpx_options: dict[str, Any],
    ) -> None:
        if httpx.URL(base_url).scheme not in ("http", "https"):
            raise ValueError("The service's URL must begin with http:// or https://.")
        self.base_url = base_url.rstrip("/")
        self.retry_for = retry_for
        self._stream_timeout = stream_timeout
        headers = {**httpx_options.get("headers", {}), **given(**{"X-API-Key": api_key})}
        self._options = _with_defaults(httpx_options | {"base_url": base_url, "headers": headers})
        self._http = self._connect()

    @cached_property
    def _streams(self) -> httpx.AsyncClient:
        """Apart from the requests, since httpx looks over all its connections for each of those."""
        return self._connect()

    async def fetch(self, request: Request) -> Any:
        try:
            return json.loads(content) if (content := await self.download(request)) else None
        except (json.JSONDecodeError, UnicodeDecodeError):
            raise ConnectionFailed(f"{self.base_url} is not a dicehall service.") from None

    async def download(self, request: Request) -> bytes:
        backoff = Backoff(self.retry_for)
        request = request | {"url": _parsed(self.base_url + request["url"])}
        if request.get("params", {}).get("wait"):
            request["timeout"] = self._stream_timeout
        while True:
            try:
                response = await self._http.request(**request)
                if not response.is_success:
                    raise error_from(response)
                return response.content
            except (httpx.TransportError, APIError) as error:
                await asyncio.sleep(backoff.pause_after(error))

    async def follow(
        self,
        request: Callable[[], Request],
        cursor: str | None,
        is_outdated: Callable[[Request], bool],
    ) -> AsyncGenerator[dict[str, Any], None]:
        """Each message's data, through drops and silence, and refusals of an outdated request."""
        backoff = Backoff(self.retry_for)
        while True:
            asked: Request = request() | {"timeout": httpx.Timeout(self._stream_timeout)}
            asked["headers"] |= given(**{"Last-Event-ID": cursor})
            try:
                async with self._streams.stream(**asked) as response:
                    await _require_success(response)
                    async for sent in EventSource(response).aiter_sse():
                        if sent.data:
                            backoff.reset()
                            cursor = sent.id or cursor
                            yield json.loads(sent.data)
                raise httpx.ReadError("The stream ended.")
            except (httpx.TransportError, APIError) as error:
                cause = httpx.ReadError("The token has changed.") if is_outdated(asked) else error
                await asyncio.sleep(backoff.pause_after(cause))

    async def lines(self, request: Request) -> AsyncGenerator[dict[str, Any], None]:
        """Each JSON line of an answer. Once one has been given, a failure only ends them."""
        backoff, has_begun = Backoff(self.retry_for), False
        while not has_begun:
            try:
                async with self._streams.stream(**request) as response:
                    await _require_success(response)
                    async for line in response.aiter_lines():
                        has_begun = True
                        yield json.loads(line)
                return
            except json.JSONDecodeError:
                return
            except (httpx.TransportError, APIError) as error:
                await asyncio.sleep(0 if has_begun else backoff.pause_after(error))

    async def aclose(self) -> None:
        await self._http.aclose()
        if "_streams" in vars(self):
            await self._streams.aclose()

    def _connect(self) -> httpx.AsyncClient:
        try:
            return httpx.AsyncClient(**self._options)
        except (ValueError, httpx.InvalidURL) as error:
            raise ConnectionFailed(f"Check the proxy settings. {error}") from None


async def _require_success(response: httpx.Response) -> None:
    if not response.is_success:
        await response.aread()
        raise error_from(response)


def _with_defaults(options: dict[str, Any]) -> dict[str, Any]:
    # Every followed room holds a connection, so a cap would leave none for the next.
    defaults = {"timeout": 10, "limits": httpx.Limits(max_keepalive_connections=20)}
    if not options.keys() & {"verify", "cert", "trust_env"}:
        # Loading the authorities costs as much as 20 moves, so requests and streams share them.
        defaults["verify"] = httpx.create_ssl_context()
    return defaults | options
