"""One request, as a route sees it."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from litestar import Request
from litestar.types import Receive, Scope, Send

from dicehall.common.errors import Unauthenticated
from dicehall.core.limits.quotas import Caller
from dicehall.core.players.identity import Player
from dicehall.core.players.store import Profile
from dicehall.core.rooms.idempotency import Attempt
from dicehall.core.streams.hub import Watch
from dicehall_engine.errors import Malformed

from .context import RequestContext
from .decoding import decode_body
from .metadata import metadata_in
from .routes import type_of
from .urls import Urls, urls_for
from .waiting import Wait

MAX_KEY_LENGTH = 255

_PROXY_HEADERS = ("x-forwarded-for", "forwarded", "x-real-ip")
_COMPRESSIONS = ("gzip", "deflate", "br", "zstd")


class Call(Request[Any, Any, Any]):
    """Litestar's request, with who is calling and what their headers ask for."""

    __slots__ = ("context", "core")

    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        super().__init__(scope, receive, send)
        self.context = RequestContext.of(scope)
        self.core = self.context.core

    @property
    def headers(self) -> Mapping[str, str]:  # type: ignore[override]
        return self.context.headers

    async def body(self) -> bytes:
        """One with no required field may be left out."""
        return self.context.body or b"{}"

    async def json(self) -> Any:
        """In the shape that the route takes, which is how its `data` is read."""
        if self.headers.get("content-encoding", "").lower() in _COMPRESSIONS:
            raise Malformed("invalid_json", "Send the body as it is, and not compressed.")
        return decode_body(self.context.body, type_of(self.route_handler, "data"))

    async def postpone(self, seconds: int | None, open: Callable[[], Awaitable[Watch]]) -> bool:
        """Whether the handler should return `Postponed()`, to be run again when `open` has news."""
        if not seconds:
            return False
        self.context.wait = self.context.wait or Wait(seconds)
        return await self.context.wait.postpone(open)

    @property
    def token(self) -> str:
        scheme, _, token = self.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            raise missing_token()
        return token.strip()

    @property
    def player(self) -> Player:
        if (player := self.context.player) is None:
            raise missing_token()
        return player

    @property
    def caller(self) -> Caller:
        """Who pays, on a route that takes an API key and so refuses an unknown one."""
        if not (origin := self.context.origin).has_key and self.headers.get("x-api-key"):
            raise Unauthenticated("invalid_api_key", "This X-API-Key is not known here.")
        return origin

    @property
    def is_local(self) -> bool:
        """Whether it comes from this machine, and not through a proxy there."""
        return self.context.address.is_loopback and not any(
            name in self.headers for name in _PROXY_HEADERS
        )

    @property
    def urls(self) -> Urls:
        return urls_for(self.core.settings, self.scope["scheme"], self.headers.get("host", ""))

    @property
    def idempotency_key(self) -> bytes | None:
        key = self.headers.get("idempotency-key")
        if key is not None and not 1 <= len(key) <= MAX_KEY_LENGTH:
            raise Malformed(
                "invalid_request", f"Idempotency-Key must have 1 to {MAX_KEY_LENGTH} characters."
            )
        return key.encode("latin-1") if key else None

    def attempt(self, *request: object) -> Attempt | None:
        return Attempt.of(self.idempotency_key, *request)

    async def profile(self) -> Profile:
        """The caller's, as it is now on any node. A token that has just ended is refused."""
        return await self.core.player_store.own_profile(self.player.id, self.player.token_hash)

    def metadata(self, field: str = "metadata") -> str | None:
        return metadata_in(self.context.body, field)


def missing_token() -> Unauthenticated:
    return Unauthenticated(
        "missing_token", "Send `Authorization: Bearer TOKEN`. Get a token from POST /v1/players."
    )
