"""One player's dealings with a service: their token, idempotency keys, and lists."""

import contextlib
import secrets
import uuid
from collections.abc import Callable, Generator
from typing import Any

from dicehall_client._arguments import Key, Request
from dicehall_client._errors import ConnectionFailed
from dicehall_client._generated import requests
from dicehall_client._generated.types import UNSET

from .pool import Pool


class Session:
    def __init__(
        self, pool: Pool, token: str | None, player_id: str | None = None
    ) -> None:
        self.pool = pool
        self.token = token
        self.player_id = player_id
        self._is_replacing_token = False

    def signed(self, request: Request) -> Request:
        own = (
            {"Authorization": f"Bearer {self.token}"} if self.token is not None else {}
        )
        return request | {"headers": request.get("headers", {}) | own}

    def read(self, request: Request) -> Any:
        """For a route that needs no player."""
        return self.pool.fetch(self.signed(request))

    def ask(self, request: Request) -> Any:
        if self.token is None:
            self.identify()
        return self.read(request)

    def command(self, request: Request, key: Key) -> Any:
        text = secrets.token_urlsafe(16) if key is None else str(key)
        request["headers"]["Idempotency-Key"] = text.encode()
        return self.ask(request)

    def follow(
        self, request: Request, cursor: str | None = None
    ) -> Generator[dict[str, Any], None]:
        return self.pool.follow(lambda: self.signed(request), cursor, self._is_outdated)

    def export(self, request: Request) -> Generator[dict[str, Any], None]:
        with contextlib.closing(self.pool.lines(self.signed(request))) as lines:
            for line in lines:
                yield line
                if line["type"] == "end":
                    return
        raise ConnectionFailed("The export was cut short. Ask for it again.")

    def replace_token(self) -> str:
        """The key lets a retry have the first answer, though the token that it sends has ended."""
        self._is_replacing_token = True
        try:
            self.token = token = str(
                (self.command(requests.replace_token(), None))["token"]
            )
        finally:
            self._is_replacing_token = False
        return token

    def new_player(self, request: Request) -> Any:
        """Only under a random UUID does a retry get the player whom the first try made."""
        request["headers"]["Idempotency-Key"] = str(uuid.uuid4())
        return self.pool.fetch(request)

    def identify(self) -> str:
        """The player's id. With no token yet, this makes the player."""
        if self.token is None:
            made = self.new_player(requests.create_player())
            # Another task may have made one meanwhile, and be using it.
            if self.token is None:
                self.token, self.player_id = made["token"], made["id"]
        if self.player_id is None:
            self.player_id = (self.read(requests.get_player()))["id"]
        return self.player_id

    def all_pages(
        self, page_after: Callable[[Any], Request], most: int | None = None
    ) -> list[Any]:
        return [item for item in self.items(page_after, most)]

    def items(
        self, page_after: Callable[[Any], Request], most: int | None = None
    ) -> Generator[Any, None]:
        after: Any = UNSET
        while after is not None and most != 0:
            page = self.read(page_after(after))
            for item in page["items"][:most]:
                yield item
            after, most = page["next"], most and max(most - len(page["items"]), 0)

    def _is_outdated(self, sent: Request) -> bool:
        """A stream ends with its token, which may be before the next one has arrived."""
        return self._is_replacing_token or self.signed(sent) != sent
