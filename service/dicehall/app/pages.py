"""What is served outside the contract: the contract itself, metrics and the reference frontend."""

from functools import cache, partial
from pathlib import Path
from typing import Any

import msgspec
from litestar import MediaType, Response, Router, route
from litestar.datastructures import Headers, MutableScopeHeaders
from litestar.exceptions import InternalServerException, NotFoundException
from litestar.middleware import ASGIMiddleware
from litestar.response import File, Redirect
from litestar.static_files import create_static_files_router
from litestar.types import ASGIApp, ControllerRouterHandler, Message, Receive, Scope, Send
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from dicehall.common import metrics
from dicehall.common.settings import Settings
from dicehall.http.answers import tags_in
from dicehall.http.call import Call
from dicehall.http.errors import answer_error
from dicehall_engine.errors import Unknown

from .contract.document import document
from .contract.page import docs_page

_WEB = Path(__file__).parents[1] / "web"
# A link may name any service, so the page may call any; all else comes from its own origin.
_FILE_HEADERS = {
    "content-security-policy": "default-src 'self'; connect-src *; base-uri 'none'",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}

_page = partial(route, http_method=["GET", "HEAD"], status_code=200)


def pages(settings: Settings) -> list[ControllerRouterHandler]:
    files: list[ControllerRouterHandler] = [client]
    if settings.play:
        # The file system has its own errors for a name that no file could have.
        odd_names: Any = dict.fromkeys([InternalServerException, ValueError], _no_such_file)
        files += [
            play,
            create_static_files_router("/play", [_WEB / "play"], exception_handlers=odd_names),
        ]
    own = [] if settings.metrics_port else [report_metrics]
    return [
        home,
        docs,
        contract,
        *own,
        Router("/", route_handlers=files, middleware=[_FileHeaders()]),
    ]


@_page("/")
async def home(request: Call) -> Redirect:
    return Redirect("play" if request.core.settings.play else "docs", status_code=307)


@_page("/docs")
async def docs(request: Call) -> Response[Any]:
    # Its commands name the service as the reader reaches it.
    return _without_slash(request) or Response(
        docs_page(request.urls.own), media_type=MediaType.HTML
    )


@_page("/openapi.json")
async def contract() -> Response[bytes]:
    return Response(_encoded_document())


@_page("/metrics", opt={"costly": True})
async def report_metrics(request: Call) -> Response[bytes]:
    if not request.is_local:
        raise Unknown("not_found", "Metrics are for this machine only. See --metrics-port.")
    return Response(
        generate_latest(metrics.registry()), headers={"content-type": CONTENT_TYPE_LATEST}
    )


@_page("/play")
async def play(request: Call) -> Response[Any]:
    return _without_slash(request) or _file("play.html")


@_page("/dicehall.js")
async def client() -> File:
    return _file("dicehall.js")


class _FileHeaders(ASGIMiddleware):
    """Has browsers ask for a file each time, and answers 304 if theirs is current."""

    async def handle(self, scope: Scope, receive: Receive, send: Send, next_app: ASGIApp) -> None:
        theirs, is_current = tags_in(Headers.from_scope(scope).get("if-none-match", "")), False

        async def send_unless_current(message: Message) -> None:
            nonlocal is_current
            if message["type"] == "http.response.start":
                headers = MutableScopeHeaders.from_message(message)
                headers.update(_FILE_HEADERS)
                if is_current := "etag" in headers and tags_in(headers["etag"]) <= theirs:
                    message["status"] = 304
                    del headers["content-length"]
            elif is_current and message["type"] == "http.response.body":
                message["body"] = b""
            await send(message)

        await next_app(scope, receive, send_unless_current)


@cache
def _encoded_document() -> bytes:
    return msgspec.json.encode(document())


def _file(name: str) -> File:
    return File((_WEB / name).resolve(), filename=name, content_disposition_type="inline")


def _without_slash(request: Call) -> Redirect | None:
    """A page's relative links would lead astray from an address that ends in a slash."""
    has_slash = request.scope["raw_path"].endswith(b"/")
    return Redirect(f"..{request.scope['path']}", status_code=307) if has_slash else None


def _no_such_file(request: Call, error: Exception) -> Response[Any]:
    return answer_error(request, NotFoundException())
