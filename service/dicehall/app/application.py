"""The application."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager

from litestar import Litestar
from litestar.datastructures import State
from litestar.middleware import DefineMiddleware
from litestar.types import Middleware
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from dicehall.common.logs import configure_logs
from dicehall.common.settings import Settings
from dicehall.core import Core
from dicehall.http.call import Call
from dicehall.http.decoding import tidy_path
from dicehall.http.errors import answer_error
from dicehall.http.middleware import Admission, finish_answer

from .features import resources
from .frontend import frontend
from .pages import pages
from .services import Services

Lifespan = Callable[[Core], AbstractAsyncContextManager[None]]


def application(settings: Settings, lifespan: Lifespan) -> Litestar:
    """`lifespan` must run the core, with whatever its server needs around that."""
    configure_logs(settings.log_level)
    services = Services(settings)
    middleware: list[Middleware] = [Admission()]
    if proxies := list(settings.trusted_proxies):
        middleware.insert(0, DefineMiddleware(ProxyHeadersMiddleware, trusted_hosts=proxies))  # type: ignore[arg-type]
    return Litestar(
        [
            *(handler for each in resources() for handler in each.handlers),
            *pages(settings),
            frontend(settings),
        ],
        request_class=Call,
        dependencies=services.as_dependencies(),
        middleware=middleware,
        before_request=tidy_path,
        before_send=[finish_answer],
        exception_handlers={Exception: answer_error},
        lifespan=[lifespan(services.core)],
        state=State({"core": services.core}),
        # Litestar's document would lose the released names of schemas, and their discriminators.
        openapi_config=None,
        logging_config=None,
    )
