"""What is known of a request from its arrival until its answer begins."""

import time
from collections.abc import Awaitable, Callable
from typing import Any

from litestar.types import Scope

from dicehall.common import ids
from dicehall.core import Core
from dicehall.core.limits.concurrency import Permit
from dicehall.core.limits.quotas import by_address
from dicehall.core.players.identity import Player

from .recording import request_id_for
from .waiting import Wait


class RequestContext:
    __slots__ = (
        "address",
        "began",
        "body",
        "core",
        "headers",
        "noted",
        "origin",
        "permit",
        "player",
        "wait",
    )

    def __init__(self, scope: Scope) -> None:
        self.began = time.perf_counter()
        self.core: Core = scope["litestar_app"].state["core"]
        self.headers = {
            name.decode("latin-1"): value.decode("latin-1")
            for name, value in reversed([*scope["headers"]])
        }
        """By their names in lower case. Of one that is repeated, the first."""
        self.noted = {"request_id": request_id_for(self.headers)}
        """For the request's line in the log."""
        self.address = by_address((scope.get("client") or [""])[0])
        self.origin = self.core.limiter.key_holder(self.headers.get("x-api-key")) or self.address
        """The API key that was sent, if it is known, or else the address."""
        self.body = b""
        self.permit: Permit | None = None
        """One that is given up as soon as the answer begins."""
        self.player: Player | None = None
        self.wait: Wait | None = None

    def for_log(self, scope: Scope) -> dict[str, str]:
        """What has been noted, with who asked and about what."""
        noted, path = self.noted, scope.get("path_params", {})
        if self.player:
            noted["player"] = self.player.id
        if ids.is_id(room_id := path.get("room_id", "")):
            noted["room"] = ids.for_logs(room_id)
        if ids.is_id(tournament_id := path.get("tournament_id", "")):
            noted["tournament"] = tournament_id
        return noted

    def retimed(self, handle: Callable[[], Awaitable[None]]) -> Callable[[], Awaitable[None]]:
        """The time for which a caller chose to wait is not the service's slowness."""

        def handle_from_now() -> Awaitable[None]:
            self.began = time.perf_counter()
            return handle()

        return handle_from_now

    def doubt_token(self) -> None:
        if self.player:
            self.core.players.forget(self.player.id)

    def end(self, scope: Scope) -> None:
        """A stream keeps its request for as long as it lasts, so what is large is let go."""
        if self.permit:
            self.permit.leave()
        del scope["state"]["context"], self.headers, self.noted

    @classmethod
    def of(cls, scope: Scope) -> "RequestContext":
        state: dict[str, Any] = scope["state"]
        if "context" not in state:
            state["context"] = cls(scope)
        context: RequestContext = state["context"]
        return context
