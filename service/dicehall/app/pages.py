"""What is served outside the contract: the contract itself, and metrics."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

import msgspec
from litestar import MediaType, Response, route
from litestar.response import Redirect
from litestar.types import ControllerRouterHandler
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from dicehall.common import metrics
from dicehall.common.settings import Settings
from dicehall.http.call import Call
from dicehall_engine.errors import Unknown

from .contract.document import document
from .contract.page import docs_page
from .contract.portable import portable_document

WEB = Path(__file__).parents[1] / "web"

page = partial(route, http_method=["GET", "HEAD"], status_code=200)


def pages(settings: Settings) -> list[ControllerRouterHandler]:
    contracts = contract, portable_contract
    return [home, docs, *contracts, *([] if settings.metrics_port else [report_metrics])]


@page("/")
async def home(request: Call) -> Redirect:
    return Redirect("play" if request.core.settings.play else "docs", status_code=307)


@page("/docs")
async def docs(request: Call) -> Response[Any]:
    # Its commands name the service as the reader reaches it.
    return without_slash(request) or Response(
        docs_page(request.urls.own, WEB), media_type=MediaType.HTML
    )


@page("/openapi.json")
async def contract() -> Response[bytes]:
    return Response(_encoded(document))


@page("/openapi-3.0.json")
async def portable_contract() -> Response[bytes]:
    return Response(_encoded(portable_document))


@page("/metrics", opt={"costly": True})
async def report_metrics(request: Call) -> Response[bytes]:
    if not request.is_local:
        raise Unknown("not_found", "Metrics are for this machine only. See --metrics-port.")
    return Response(
        generate_latest(metrics.registry()), headers={"content-type": CONTENT_TYPE_LATEST}
    )


def without_slash(request: Call) -> Redirect | None:
    """A page's relative links would lead astray from an address that ends in a slash."""
    has_slash = request.scope["raw_path"].endswith(b"/")
    return Redirect(f"..{request.scope['path']}", status_code=307) if has_slash else None


@cache
def _encoded(make: Callable[[], dict[str, Any]]) -> bytes:
    return msgspec.json.encode(make())
