"""Cross-origin access. Any origin is safe by default, because nothing here uses cookies.

Litestar's own would refuse an origin in plain text, where callers are promised a problem.
"""

from typing import Any

from litestar import HttpMethod, Request, Response

from dicehall.common.settings import Settings
from dicehall_engine.errors import Refusal

from .context import RequestContext

_EXPOSED = (
    b"access-control-expose-headers",
    b"Allow, Content-Disposition, Date, ETag, Location, Retry-After, WWW-Authenticate, "
    b"X-Request-Id",
)
_VARY = (b"vary", b"Origin")
_METHODS = ", ".join(method.value for method in HttpMethod if method != HttpMethod.TRACE)


def cors_headers(settings: Settings, origin: str | None) -> list[tuple[bytes, bytes]]:
    if "*" in settings.cors_origins:
        return [(b"access-control-allow-origin", b"*"), _EXPOSED]
    if origin and _is_allowed(settings, origin):
        return [(b"access-control-allow-origin", origin.encode("latin-1")), _EXPOSED, _VARY]
    return [_VARY]


def framing_header(settings: Settings) -> tuple[bytes, bytes]:
    """The page does keep a token, so a site that framed it could steer its player's taps."""
    sites = " ".join(("'self'", *settings.frame_ancestors))
    return b"content-security-policy", f"frame-ancestors {sites}".encode()


def is_preflight(request: Request[Any, Any, Any]) -> bool:
    return request.method == "OPTIONS" and "access-control-request-method" in request.headers


def preflight_response(request: Request[Any, Any, Any]) -> Response[bytes]:
    if not _is_allowed(
        RequestContext.of(request.scope).core.settings, request.headers.get("origin", "")
    ):
        raise Refusal("origin_not_allowed", "Ask the operator to allow this origin.")
    headers = {
        "access-control-allow-methods": _METHODS,
        "access-control-allow-headers": request.headers.get(
            "access-control-request-headers", "Authorization"
        ),
        "access-control-max-age": "86400",
    }
    return Response(b"", status_code=204, headers=headers)


def _is_allowed(settings: Settings, origin: str) -> bool:
    return any(each.lower() in ("*", origin) for each in settings.cors_origins)
