"""What is served outside the contract: the contract itself, metrics and the reference frontend."""

from collections.abc import Callable

from litestar import get
from litestar.handlers import HTTPRouteHandler
from litestar.types import ASGIApp
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from .. import metrics
from ..settings import Settings
from .contract.document import document
from .contract.page import docs_page
from .reply import Reply

_HTML = b"text/html; charset=utf-8"


def page_handlers(settings: Settings) -> list[HTTPRouteHandler]:
    pages: dict[str, Callable[[], Reply]] = {
        "/": lambda: Reply(b"See /docs.\n", 307, b"text/plain", [(b"location", b"docs")]),
        "/openapi.json": lambda: Reply.json(document()),
        "/docs": lambda: Reply(docs_page(), media_type=_HTML),
    }
    if not settings.metrics_port:
        registry = metrics.registry()
        pages["/metrics"] = lambda: Reply(
            generate_latest(registry), media_type=CONTENT_TYPE_LATEST.encode()
        )
    return [_handler(path, reply) for path, reply in pages.items()]


def _handler(path: str, reply: Callable[[], Reply]) -> HTTPRouteHandler:
    async def handle() -> ASGIApp:
        return reply()

    return get(path)(handle)
