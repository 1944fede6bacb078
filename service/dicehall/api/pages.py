"""What is served outside the contract: the contract itself, metrics and the reference frontend."""

from collections.abc import Callable
from functools import cache, partial
from importlib.resources import files
from typing import Any

from litestar import Request
from litestar.handlers import HTTPRouteHandler
from litestar.types import ASGIApp
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from dicehall.common import metrics
from dicehall.services import Services

from .call import Call
from .contract.document import document
from .contract.page import docs_page
from .reply import Reply

_HTML = b"text/html; charset=utf-8"
_MEDIA_TYPES = {
    "html": _HTML,
    "css": b"text/css; charset=utf-8",
    "js": b"text/javascript; charset=utf-8",
    "svg": b"image/svg+xml",
}
# A link may name any service, so the page may call any; all else comes from its own origin.
_FRONTEND_HEADERS = [
    (b"content-security-policy", b"default-src 'self'; connect-src *; base-uri 'none'"),
    (b"x-content-type-options", b"nosniff"),
]


def page_handlers(services: Services) -> list[HTTPRouteHandler]:
    settings = services.settings
    pages: dict[str, Callable[[], Reply[Any]]] = {
        "/": lambda: _redirect("play" if settings.play else "docs"),
        "/openapi.json": cache(lambda: Reply.of(document())),
        "/docs": lambda: Reply(docs_page(), media_type=_HTML),
    }
    if settings.play:
        pages |= _frontend()
    handlers = [_handler(path, reply) for path, reply in pages.items()]
    return handlers if settings.metrics_port else [*handlers, _metrics_handler(services)]


def _metrics_handler(services: Services) -> HTTPRouteHandler:
    registry = metrics.registry()

    async def report() -> Reply[Any]:
        return Reply(generate_latest(registry), media_type=CONTENT_TYPE_LATEST.encode())

    async def handle(request: Request[Any, Any, Any]) -> ASGIApp:
        return await Call(services, request.scope).giving_way(report)

    return HTTPRouteHandler("/metrics", http_method=["GET", "HEAD"], status_code=200)(handle)


def _frontend() -> dict[str, Callable[[], Reply[Any]]]:
    """The page at /play, and its files under /play/."""
    web = files("dicehall") / "web"
    sources = {f"/play/{file.name}": file for file in (web / "play").iterdir()}
    sources["/play"] = web / "play.html"
    return {
        path: partial(
            Reply,
            file.read_bytes(),
            media_type=_MEDIA_TYPES[suffix],
            headers=_FRONTEND_HEADERS,
            cache=b"no-cache",
        )
        for path, file in sources.items()
        if (suffix := file.name.rpartition(".")[2]) in _MEDIA_TYPES
    }


def _handler(path: str, reply: Callable[[], Reply[Any]]) -> HTTPRouteHandler:
    async def handle(request: Request[Any, Any, Any]) -> ASGIApp:
        if path != "/" and request.scope["raw_path"].endswith(b"/"):
            # A page's relative links would lead astray from here.
            return _redirect(f"..{path}")
        return reply()

    return HTTPRouteHandler(path, http_method=["GET", "HEAD"], status_code=200)(handle)


def _redirect(location: str) -> Reply[Any]:
    return Reply(status=307, headers=[(b"location", location.encode())])
