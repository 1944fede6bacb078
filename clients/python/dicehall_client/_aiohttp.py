"""aiohttp under httpx, which halves what a request costs."""

import httpx
from aiohttp import ClientResponseError
from httpx_aiohttp import AiohttpTransport


class Transport(AiohttpTransport):
    """It fails as httpx's own does."""

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        try:
            return await super().handle_async_request(request)
        except ClientResponseError as error:
            raise httpx.RemoteProtocolError("The answer is not HTTP.") from error
        except ValueError as error:
            raise httpx.LocalProtocolError(str(error)) from error
