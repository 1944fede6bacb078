"""What is served outside the contract: the contract itself, metrics and the reference frontend."""

from collections.abc import Callable
from functools import cache, partial
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, generate_latest

from dicehall.common import metrics
from dicehall.common.settings import Settings
from dicehall.http.answers import Reply
from dicehall.http.call import Call
from dicehall.http.router import Endpoint, Endpoints
from dicehall_engine.errors import Unknown

from .contract.document import document
from .contract.page import docs_page

Page = Callable[[Call], Reply[Any]]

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


def pages(settings: Settings) -> Endpoints:
    by_path: dict[str, Page] = {
        "/": lambda _: _redirect("play" if settings.play else "docs"),
        # Its commands name the service as the reader reaches it.
        "/docs": lambda call: Reply(docs_page(call.urls.own), media_type=_HTML),
        "/openapi.json": lambda _: _contract(),
        "/dicehall.js": _file(_WEB / "dicehall.js"),
    }
    if settings.play:
        by_path |= _frontend()
    found: dict[str, Endpoint] = {
        path: partial(_show, path, page) for path, page in by_path.items()
    }
    if not settings.metrics_port:
        found["/metrics"] = partial(_report, metrics.registry())
    return {path: {"GET": endpoint} for path, endpoint in found.items()}


async def _show(path: str, page: Page, call: Call) -> Reply[Any]:
    if path != "/" and call.has_trailing_slash:
        # A page's relative links would lead astray from here.
        return _redirect(f"..{path}")
    return page(call)


async def _report(registry: CollectorRegistry, call: Call) -> Reply[Any]:
    if not call.is_local:
        raise Unknown("not_found", "Metrics are for this machine only. See --metrics-port.")

    async def report() -> Reply[Any]:
        return Reply(generate_latest(registry), media_type=CONTENT_TYPE_LATEST.encode())

    return await call.giving_way(report)


@cache
def _contract() -> Reply[Any]:
    return Reply.of(document())


def _frontend() -> dict[str, Page]:
    """The page at /play, and its files under /play/."""
    sources = [each for each in (_WEB / "play").iterdir() if _suffix(each) in _MEDIA_TYPES]
    return {"/play": _file(_WEB / "play.html")} | {
        f"/play/{each.name}": _file(each) for each in sources
    }


def _file(file: Traversable) -> Page:
    body, media_type = file.read_bytes(), _MEDIA_TYPES[_suffix(file)]
    return lambda _: Reply(body, 200, media_type, _FRONTEND_HEADERS, cache=b"no-cache")


def _suffix(file: Traversable) -> str:
    return file.name.rpartition(".")[2]


def _redirect(location: str) -> Reply[Any]:
    return Reply(status=307, headers=[(b"location", location.encode())])
