"""The application."""

from litestar import Litestar
from litestar.types import ASGIApp

from ..hall import Hall
from ..lifecycle import serving
from ..logs import configure_logs
from ..settings import Settings
from .edge import Edge
from .endpoints import endpoints
from .pages import page_handlers
from .problems import answer_error
from .routes import OPERATIONS


def create_app(settings: Settings) -> ASGIApp:
    configure_logs(settings.log_level)
    hall = Hall(settings)
    app = Litestar(
        [*endpoints(OPERATIONS, hall), *page_handlers(hall)],
        lifespan=[serving(hall)],
        exception_handlers={Exception: answer_error},
        openapi_config=None,
        logging_config=None,
    )
    return Edge(app, hall)
