"""Finding a request's endpoint with Litestar's router, and without the layers around that.

Those would cost as much as the rules do, and their body parsing would refuse what curl sends by
default. This is the only module that leans on Litestar's private parts.
"""

import re
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager
from typing import Any

from litestar import Litestar
from litestar._asgi.utils import is_valid_host
from litestar.exceptions import MethodNotAllowedException, NotFoundException
from litestar.handlers import HTTPRouteHandler
from litestar.utils import normalize_path

from dicehall_engine.errors import Malformed, Unknown

from .answers import Reply
from .call import Call
from .event_response import EventResponse
from .problems import WrongMethod

Answer = Reply[Any] | EventResponse[Any]
Endpoint = Callable[[Call], Awaitable[Answer]]
Endpoints = Mapping[str, Mapping[str, Endpoint]]
"""By path, and then by method."""


class Router:
    def __init__(self, endpoints: Endpoints, lifespan: AbstractAsyncContextManager[None]) -> None:
        self.app = Litestar(
            [_handler(path, by_method) for path, by_method in endpoints.items()],
            lifespan=[lifespan],
            openapi_config=None,
            logging_config=None,
        )

    def find(self, scope: Any, host: bytes) -> Endpoint:
        """It adds the path's template and parameters to the scope."""
        if not is_valid_host(host):
            raise Malformed("invalid_request", "Send a Host header that is a host's name.")
        path, method = scope["path"], scope["method"]
        if "//" in path or path.endswith("/"):
            path = normalize_path(path)
        try:
            found = self.app.asgi_router.handle_routing(path, method)
        except NotFoundException:
            raise Unknown(
                "not_found", "There is no such route. They are listed at /docs."
            ) from None
        except MethodNotAllowedException as error:
            raise WrongMethod((error.headers or {})["allow"].split(", ")) from None
        _, handler, _, scope["path_params"], scope["path_template"] = found
        endpoint: Endpoint = handler.opt[method]
        return endpoint


def _handler(path: str, by_method: Mapping[str, Endpoint]) -> HTTPRouteHandler:
    async def tell_methods(call: Call) -> Answer:
        return Reply(status=204, headers=[(b"allow", ", ".join(methods).encode())])

    async def never_called() -> None: ...

    endpoints = {**by_method, "OPTIONS": tell_methods}
    if "GET" in by_method:
        endpoints["HEAD"] = by_method["GET"]
    methods: list[Any] = sorted(endpoints)
    typed_path = re.sub(r"{(\w+)}", r"{\1:str}", path)
    declare = HTTPRouteHandler(typed_path, http_method=methods, status_code=200, opt=endpoints)
    return declare(never_called)
