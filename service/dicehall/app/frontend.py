"""The reference frontend's files, and the JavaScript client.

The page names its files by their *edition*, a digest of them all. So a browser keeps them for good,
and asks only whether the page has changed.
"""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any

from litestar import MediaType, Response, Router
from litestar.config.compression import CompressionConfig
from litestar.datastructures import Headers, MutableScopeHeaders
from litestar.exceptions import InternalServerException, NotFoundException
from litestar.middleware import ASGIMiddleware, DefineMiddleware
from litestar.middleware.compression import CompressionMiddleware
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
# With many small modules, these would be a tenth of a first visit.
_NEEDLESS_IF_KEPT = ("content-disposition", "etag", "last-modified")


def frontend(settings: Settings) -> Router:
    handlers: list[ControllerRouterHandler] = [client]
    if settings.play:
        # The file system has its own errors for a name that no file could have.
        odd_names: Any = dict.fromkeys([InternalServerException, ValueError], _no_such_file)
        handlers.append(
            create_static_files_router("/play", [WEB / "play"], exception_handlers=odd_names)
        )
        handlers += [Router("/editions/{edition:str}", route_handlers=[*handlers]), play]
    gzip = DefineMiddleware(CompressionMiddleware, config=CompressionConfig("gzip"))
    return Router("/", route_handlers=handlers, middleware=[_Caching(), gzip])


@page(["/play", "/play.html"])
async def play(request: Call) -> Response[Any]:
    headers = {"etag": f'"{_edition()}"', "content-security-policy": _POLICY}
    return without_slash(request) or Response(_html(), media_type=MediaType.HTML, headers=headers)


@page("/dicehall.js")
async def client() -> File:
    path = WEB / "dicehall.js"
    return File(path.resolve(), filename=path.name, content_disposition_type="inline")


class _Caching(ASGIMiddleware):
    """Has browsers keep this edition and ask again for all else, with 304 if theirs is current."""

    async def handle(self, scope: Scope, receive: Receive, send: Send, next_app: ASGIApp) -> None:
        theirs, is_current = tags_in(Headers.from_scope(scope).get("if-none-match", "")), False
        # During an upgrade, this node may be asked for another's edition.
        is_lasting = scope["path_params"].get("edition") == _edition()

        async def send_unless_current(message: Message) -> None:
            nonlocal is_current
            if message["type"] == "http.response.start":
                headers = MutableScopeHeaders.from_message(message)
                headers.update({"x-content-type-options": "nosniff", "cache-control": "no-cache"})
                if is_lasting and message["status"] == 200:
                    headers["cache-control"] = "max-age=31536000, immutable"
                    for name in _NEEDLESS_IF_KEPT:
                        del headers[name]
                elif is_current := "etag" in headers and tags_in(headers["etag"]) <= theirs:
                    message["status"] = 304
                    del headers["content-length"]
            elif is_current and message["type"] == "http.response.body":
                message["body"] = b""
            await send(message)

        await next_app(scope, receive, send_unless_current)


@cache
def _files() -> list[Path]:
    return sorted(path for path in WEB.rglob("*") if path.is_file())


@cache
def _edition() -> str:
    return hashlib.sha256(b"".join(map(Path.read_bytes, _files()))).hexdigest()[:12]


@cache
def _html() -> str:
    """With every module named, so that they load at once, and not each after its importer."""
    folder = f"editions/{_edition()}"
    modules = (path.relative_to(WEB).as_posix() for path in _files() if path.suffix == ".js")
    preloads = "".join(f'<link rel="modulepreload" href="{folder}/{each}">' for each in modules)
    # What an installed page is known by begins with "./", and keeps its address.
    html = (WEB / "play.html").read_text("utf-8").replace('"play/', f'"{folder}/play/')
    return html.replace("</head>", f"{preloads}</head>")


def _no_such_file(request: Call, error: Exception) -> Response[Any]:
    return answer_error(request, NotFoundException())
