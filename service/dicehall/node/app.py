"""The application."""

from litestar import Litestar
from litestar.types import ASGIApp

from dicehall.api.endpoints import endpoints
from dicehall.api.middleware import Middleware
from dicehall.api.pages import page_handlers
from dicehall.api.problems import answer_error
from dicehall.api.routes import OPERATIONS
from dicehall.common.logs import configure_logs
from dicehall.common.settings import Settings
from dicehall.services import Services

from .lifecycle import serving


def create_app(settings: Settings) -> ASGIApp:
    configure_logs(settings.log_level)
    services = Services(settings)
    app = Litestar(
        [*endpoints(OPERATIONS, services), *page_handlers(services)],
        lifespan=[serving(services)],
        exception_handlers={Exception: answer_error},
        openapi_config=None,
        logging_config=None,
    )
    return Middleware(app, services)
