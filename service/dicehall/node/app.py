"""The application."""

from dicehall.api.asgi import Api
from dicehall.api.endpoints import endpoints
from dicehall.api.pages import pages
from dicehall.api.router import Router
from dicehall.api.routes import OPERATIONS
from dicehall.common.logs import configure_logs
from dicehall.common.settings import Settings
from dicehall.services import Services

from .lifecycle import serving


def create_app(settings: Settings) -> Api:
    configure_logs(settings.log_level)
    services = Services(settings)
    router = Router({**endpoints(OPERATIONS), **pages(settings)}, serving(services))
    return Api(router, services)
