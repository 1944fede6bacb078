"""The application."""

from dicehall.common.logs import configure_logs
from dicehall.common.settings import Settings
from dicehall.http.endpoints import endpoints
from dicehall.http.middleware import Api
from dicehall.http.router import Router
from dicehall.node.lifecycle import serving

from .features import OPERATIONS
from .pages import pages
from .services import Services


def create_app(settings: Settings) -> Api:
    configure_logs(settings.log_level)
    services = Services(settings)
    router = Router({**endpoints(OPERATIONS), **pages(settings)}, serving(services))
    return Api(router, services)
