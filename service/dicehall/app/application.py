"""The application."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager

from litestar import Litestar, Router
from litestar.datastructures import State
from litestar.di import Provide
from litestar.middleware import DefineMiddleware
from litestar.routes import HTTPRoute
from litestar.types import Middleware
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from dicehall.common.logs import configure_logs
from dicehall.common.settings import Settings
from dicehall.core import Core
from dicehall.http.call import Call
from dicehall.http.dependencies import DEPENDENCIES
from dicehall.http.errors import answer_error
from dicehall.http.middleware import Admission, finish_answer
from dicehall.http.paths import tidy_path

from .features import ROUTERS, Services
from .frontend import frontend
from .pages import pages

Lifespan = Callable[[Core], AbstractAsyncContextManager[None]]


def application(settings: Settings, lifespan: Lifespan) -> Litestar:
    """`lifespan` must run the core, with whatever its server needs around that."""
    configure_logs(settings.log_level)
    services = Services(settings)
    middleware: list[Middleware] = [Admission()]
    if proxies := list(settings.trusted_proxies):
        middleware.insert(0, DefineMiddleware(ProxyHeadersMiddleware, trusted_hosts=proxies))  # type: ignore[arg-type]
    return Litestar(
        [*map(_mended, ROUTERS), *pages(settings), frontend(settings)],
        request_class=Call,
        dependencies=DEPENDENCIES | {name: _giving(each) for name, each in vars(services).items()},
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


def _giving(service: object) -> Provide:
    return Provide(lambda: service, sync_to_thread=False)


def _mended(router: Router) -> Router:
    """Litestar's `get` refuses a HEAD, and two routers' own OPTIONS for one path would clash."""
    for route in router.routes:
        assert isinstance(route, HTTPRoute)
        route.route_handlers = [
            each for each in route.route_handlers if "OPTIONS" not in each.http_methods
        ]
        for handler in route.route_handlers:
            if "GET" in handler.http_methods:
                handler.http_methods.add("HEAD")
    return router
