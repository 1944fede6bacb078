"""A player's dealings with one service: the token, retries and lists."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ._flows import Flow, Request, fetch
from ._generated.api.players import create_player, get_player
from ._generated.types import UNSET


@dataclass
class Session:
    token: str | None = field(repr=False)
    retry_for: float
    stream_timeout: float
    player_id: str | None = None

    def public(self, request: Request) -> Flow[Any]:
        return fetch(request, self.retry_for)

    def private(self, request: Request) -> Flow[Any]:
        if self.token is None:
            yield from self.identify()
        return (yield from self.public(self.signed(request)))

    def command(self, request: Request) -> Flow[Any]:
        request["headers"]["Idempotency-Key"] = secrets.token_urlsafe(16)
        return self.private(request)

    def signed(self, request: Request) -> Request:
        if self.token is None:
            return request
        headers = {**request.get("headers", {}), "Authorization": f"Bearer {self.token}"}
        return request | {"headers": headers}

    def identify(self) -> Flow[str]:
        """The player's id. With no token yet, this makes the player."""
        if self.token is None:
            made = yield from self.public(create_player._get_kwargs())
            # Another task may have made one meanwhile, and be using it.
            if self.token is None:
                self.token, self.player_id = made["token"], made["id"]
        if self.player_id is None:
            self.player_id = (yield from self.private(get_player._get_kwargs()))["id"]
        return self.player_id

    def all_pages(self, request_after: Callable[[Any], Request]) -> Flow[list[Any]]:
        items: list[Any] = []
        after: Any = UNSET
        while after is not None:
            page = yield from self.public(self.signed(request_after(after)))
            items += page["items"]
            after = page["next"]
        return items


def given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
