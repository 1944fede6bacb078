"""The reference frontend's files, and the JavaScript client.

The page names its files by a digest of them all. So a browser keeps them for good, and asks only
whether the page has changed.
"""

import hashlib
import mimetypes
from functools import cache
from typing import Annotated, Any

from litestar import MediaType, Response, Router
from litestar.config.compression import CompressionConfig
from litestar.datastructures import Headers, MutableScopeHeaders
from litestar.exceptions import InternalServerException, NotFoundException
from litestar.middleware import ASGIMiddleware, DefineMiddleware
from litestar.middleware.compression import CompressionMiddleware
from litestar.params import FromPath, PathParameter
from litestar.response import File
from litestar.static_files import create_static_files_router
from litestar.types import ASGIApp, ControllerRouterHandler, Message, Receive, Scope, Send

from dicehall.common.settings import Settings
from dicehall.http.answers import tags_in
from dicehall.http.call import Call
from dicehall.http.errors import answer_error

from .pages import WEB, page, without_slash

# A link may name any service, so the page may call any; all else comes from its own origin.
_POLICY = "default-src 'self'; connect-src *; base-uri 'none'"
_ON_DEMAND = "play/editor/"


def frontend(settings: Settings) -> Router:
    handlers: list[ControllerRouterHandler] = [client]
    if settings.play:
        # The file system has its own errors for a name that no file could have.
        odd_names: Any = dict.fromkeys([InternalServerException, ValueError], _no_such_file)
        sources = create_static_files_router("/play", [WEB / "play"], exception_handlers=odd_names)
        handlers += [play, digested_file, sources]
    gzip = DefineMiddleware(CompressionMiddleware, config=CompressionConfig("gzip"))
    return Router("/", route_handlers=handlers, middleware=[_FileHeaders(), gzip])


@page(["/play", "/play.html"])
async def play(request: Call) -> Response[Any]:
    headers = {"etag": f'"{_digest()}"', "content-security-policy": _POLICY}
    return without_slash(request) or Response(_html(), media_type=MediaType.HTML, headers=headers)


@page("/editions/{edition:str}/{name:path}")
async def digested_file(
    digest: Annotated[str, PathParameter(name="edition")], name: FromPath[str]
) -> Response[bytes]:
    name = name.lstrip("/")
    if name not in _files():
        raise NotFoundException()
    # During an upgrade, this node may be asked for files of another digest.
    headers = {"cache-control": "max-age=31536000, immutable"} if digest == _digest() else {}
    return Response(_files()[name], media_type=mimetypes.guess_type(name)[0], headers=headers)


@page("/dicehall.js")
async def client() -> File:
    path = WEB / "dicehall.js"
    return File(path.resolve(), filename=path.name, content_disposition_type="inline")


class _FileHeaders(ASGIMiddleware):
    """Has browsers ask again for what is not theirs for good, with 304 if theirs is current."""

    async def handle(self, scope: Scope, receive: Receive, send: Send, next_app: ASGIApp) -> None:
        theirs, is_current = tags_in(Headers.from_scope(scope).get("if-none-match", "")), False

        async def send_unless_current(message: Message) -> None:
            nonlocal is_current
            if message["type"] == "http.response.start":
                headers = MutableScopeHeaders.from_message(message)
                headers["x-content-type-options"] = "nosniff"
                headers.setdefault("cache-control", "no-cache")
                if is_current := "etag" in headers and tags_in(headers["etag"]) <= theirs:
                    message["status"] = 304
                    del headers["content-length"]
            elif is_current and message["type"] == "http.response.body":
                message["body"] = b""
            await send(message)

        await next_app(scope, receive, send_unless_current)


@cache
def _files() -> dict[str, bytes]:
    return {
        path.relative_to(WEB).as_posix(): path.read_bytes()
        for path in sorted(WEB.rglob("*"))
        if path.suffix in (".html", ".js", ".css", ".svg")
    }


@cache
def _digest() -> str:
    return hashlib.sha256(b"".join(_files().values())).hexdigest()[:12]


@cache
def _html() -> str:
    """With its modules named, so that they load at once, and not each after its importer."""
    folder = f"editions/{_digest()}"
    modules = (
        name for name in _files() if name.endswith(".js") and not name.startswith(_ON_DEMAND)
    )
    preloads = "".join(f'<link rel="modulepreload" href="{folder}/{each}">' for each in modules)
    # What an installed page is known by begins with "./", and keeps its address.
    html = _files()["play.html"].decode().replace('"play/', f'"{folder}/play/')
    return html.replace("</head>", f"{preloads}</head>")


def _no_such_file(request: Call, error: Exception) -> Response[Any]:
    return answer_error(request, NotFoundException())
