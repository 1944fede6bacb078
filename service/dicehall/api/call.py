"""One request, as a route sees it."""

import re
from collections.abc import Awaitable

from litestar.types import Receive, Scope

from dicehall_engine.commands import Command
from dicehall_engine.errors import Malformed

from .. import credentials
from ..errors import TooLarge, Unauthenticated
from ..hall import Hall
from ..idempotency import Attempt
from ..players import Player
from ..quotas import Caller
from ..referee import Outcome
from ..store.rooms import Stored, room_not_found
from .reply import Reply
from .requests import CommandRequest

MAX_KEY_LENGTH = 255

_NUMBER = re.compile("[0-9]{1,9}")
_NO_SUCH_NUMBER = -1


class Call:
    __slots__ = ("_receive", "_scope", "hall", "headers", "visitor")

    def __init__(self, hall: Hall, scope: Scope, receive: Receive) -> None:
        self.hall = hall
        self._scope = scope
        self._receive = receive
        self.headers: dict[bytes, bytes] = dict(scope["headers"])
        self.visitor: Player | None = None

    @property
    def token(self) -> str:
        scheme, _, token = self.headers.get(b"authorization", b"").decode("latin-1").partition(" ")
        if scheme.lower() != "bearer":
            raise _missing_token()
        return token.strip()

    @property
    def player(self) -> Player:
        if self.visitor is None:
            raise _missing_token()
        return self.visitor

    @property
    def caller(self) -> Caller:
        address, _port = self._scope["client"] or ("", 0)
        return self.hall.limiter.caller(address, self.headers.get(b"x-api-key"))

    @property
    def room_id(self) -> str:
        room_id = self.path_text("room_id")
        if not credentials.is_id(room_id):
            raise room_not_found()
        self._scope["state"]["room"] = room_id
        return room_id

    @property
    def query_string(self) -> bytes:
        return self._scope["query_string"]

    def path_text(self, name: str) -> str:
        return str(self._scope["path_params"][name])

    def path_number(self, name: str) -> int:
        text = self.path_text(name)
        return int(text) if _NUMBER.fullmatch(text) else _NO_SUCH_NUMBER

    def attempt(self, *request: object) -> Attempt | None:
        key = self.headers.get(b"idempotency-key")
        if key is not None and not 1 <= len(key) <= MAX_KEY_LENGTH:
            raise Malformed(
                "invalid_request", f"Idempotency-Key must have 1 to {MAX_KEY_LENGTH} characters."
            )
        return Attempt.of(key, *request)

    async def authenticate(self) -> None:
        self.visitor = await self.hall.players.authenticate(self.token)

    async def read_body(self) -> bytes:
        limit = self.hall.settings.max_body_bytes
        declared = int(self.headers.get(b"content-length", 0))
        body = b""
        while max(declared, len(body)) <= limit:
            message = await self._receive()
            if message["type"] != "http.request":
                raise Malformed("invalid_request", "The connection closed before the body ended.")
            body += message.get("body", b"")
            if not message.get("more_body") and len(body) <= limit:
                return body
        raise TooLarge("body_too_large", f"Send a body of at most {limit} bytes.")

    async def load_room(self) -> Stored:
        return await self.hall.rooms.load(self.room_id)

    def submit(
        self, command: Command, body: CommandRequest, invite: str | None = None
    ) -> Awaitable[Outcome]:
        return self.hall.referee.submit(
            self.room_id,
            command,
            attempt=self.attempt(command, body.expected_version),
            expected_version=body.expected_version,
            invite=invite,
        )

    async def command(self, command: Command, body: CommandRequest) -> Reply:
        return Reply.room(await self.submit(command, body))


def _missing_token() -> Unauthenticated:
    return Unauthenticated(
        "missing_token", "Send `Authorization: Bearer TOKEN`. Get a token from POST /v1/players."
    )
