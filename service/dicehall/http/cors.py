"""Cross-origin access. Any origin is safe by default, because nothing here uses cookies."""

from collections.abc import Collection
from typing import Any

from .answers import Header, Reply
from .problems import problem, problem_reply

_EXPOSED = (b"access-control-expose-headers", b"ETag, Location, Retry-After, X-Request-Id")
_ANY_ORIGIN = [(b"access-control-allow-origin", b"*"), _EXPOSED]
_VARY = (b"vary", b"Origin")


class Cors:
    def __init__(self, origins: Collection[str]) -> None:
        self._origins = None if "*" in origins else {each.lower().encode() for each in origins}

    def headers(self, origin: bytes | None) -> list[Header]:
        if self._origins is None:
            return _ANY_ORIGIN
        if origin is not None and origin in self._origins:
            return [(b"access-control-allow-origin", origin), _EXPOSED, _VARY]
        return [_VARY]

    def preflight(self, request_headers: dict[bytes, bytes]) -> Reply[Any]:
        if self._origins is not None and request_headers.get(b"origin") not in self._origins:
            return problem_reply(
                problem("origin_not_allowed", "Ask the operator to allow this origin.")
            )
        wanted = request_headers.get(b"access-control-request-headers", b"Authorization")
        allowed = [
            (b"access-control-allow-methods", b"GET, HEAD, POST, PATCH, DELETE"),
            (b"access-control-allow-headers", wanted),
            (b"access-control-max-age", b"86400"),
        ]
        return Reply(status=204, headers=allowed)
