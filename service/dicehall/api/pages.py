"""What is served outside the contract: the contract itself, metrics and the reference frontend."""

from collections.abc import Callable
from functools import cache, partial
from importlib.resources import files
from importlib.resources.abc import Traversable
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

_WEB = files("dicehall") / "web"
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
        "/dicehall.js": _file(_WEB / "dicehall.js"),
    }
    if settings.play:
        pages |= _frontend()
    handlers = [_handler(path, reply) for path, reply in pages.items()]
    handlers.append(_docs_handler(services))
    return handlers if settings.metrics_port else [*handlers, _metrics_handler(services)]


def _docs_handler(services: Services) -> HTTPRouteHandler:
    """Its commands name the service as the reader reaches it."""

    async def handle(request: Request[Any, Any, Any]) -> ASGIApp:
        if request.scope["raw_path"].endswith(b"/"):
            return _redirect("../docs")
        return Reply(docs_page(Call(services, request.scope).urls.own), media_type=_HTML)

    return HTTPRouteHandler("/docs", http_method=["GET", "HEAD"], status_code=200)(handle)


def _metrics_handler(services: Services) -> HTTPRouteHandler:
    registry = metrics.registry()

    async def report() -> Reply[Any]:
        return Reply(generate_latest(registry), media_type=CONTENT_TYPE_LATEST.encode())

    async def handle(request: Request[Any, Any, Any]) -> ASGIApp:
        return await Call(services, request.scope).giving_way(report)

    return HTTPRouteHandler("/metrics", http_method=["GET", "HEAD"], status_code=200)(handle)


def _frontend() -> dict[str, Callable[[], Reply[Any]]]:
    """The page at /play, and its files under /play/."""
    sources = [each for each in (_WEB / "play").iterdir() if _suffix(each) in _MEDIA_TYPES]
    return {"/play": _file(_WEB / "play.html")} | {
        f"/play/{each.name}": _file(each) for each in sources
    }


def _file(file: Traversable) -> Callable[[], Reply[Any]]:
    media_type = _MEDIA_TYPES[_suffix(file)]
    return partial(
        Reply,
        file.read_bytes(),
        media_type=media_type,
        headers=_FRONTEND_HEADERS,
        cache=b"no-cache",
    )


def _suffix(file: Traversable) -> str:
    return file.name.rpartition(".")[2]


def _handler(path: str, reply: Callable[[], Reply[Any]]) -> HTTPRouteHandler:
    async def handle(request: Request[Any, Any, Any]) -> ASGIApp:
        if path != "/" and request.scope["raw_path"].endswith(b"/"):
            # A page's relative links would lead astray from here.
            return _redirect(f"..{path}")
        return reply()

    return HTTPRouteHandler(path, http_method=["GET", "HEAD"], status_code=200)(handle)


def _redirect(location: str) -> Reply[Any]:
    return Reply(status=307, headers=[(b"location", location.encode())])
