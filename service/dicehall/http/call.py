"""One request, as a route sees it."""

import re
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any, TypeVar

from dicehall.app.services import Services
from dicehall.common import ids
from dicehall.common.errors import Unauthenticated
from dicehall.core.limits.gates import Place
from dicehall.core.limits.quotas import Caller, by_address
from dicehall.core.limits.scheduler import reads_of
from dicehall.core.players.identity import Player
from dicehall.core.players.store import Profile
from dicehall.core.rooms.idempotency import Attempt
from dicehall.core.rooms.orders import Order
from dicehall.core.rooms.referee import RoomAnswer
from dicehall.core.rooms.store import StoredRoom, room_not_found
from dicehall.core.rooms.view import RoomView, view
from dicehall_engine.commands import Command
from dicehall_engine.errors import Malformed
from dicehall_engine.room import Room

from .answers import Reply, room_reply, tags_in
from .recording import request_id_for
from .shapes import CommandRequest
from .urls import Urls, urls_for

MAX_KEY_LENGTH = 255

_Result = TypeVar("_Result")

_NUMBER = re.compile("[0-9]{1,9}")
_NO_SUCH_NUMBER = -1
_PROXY_HEADERS = {b"x-forwarded-for", b"forwarded", b"x-real-ip"}
_COMPRESSIONS = (b"gzip", b"deflate", b"br", b"zstd")


class Call:
    __slots__ = ("_scope", "headers", "noted", "origin", "place", "raw_body", "services", "visitor")

    raw_body: bytes
    place: Place

    def __init__(self, services: Services, scope: Any) -> None:
        self.services = services
        self._scope = scope
        self.headers: dict[bytes, bytes] = dict(scope["headers"])
        self.noted = {"request_id": request_id_for(self.headers)}
        """For the request's line in the log."""
        address, _port = scope["client"] or ("", 0)
        self.origin = services.limiter.caller(address, self.headers.get(b"x-api-key"))
        """The API key that was sent, if it is known, or else the address."""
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
        """The origin, for a route that takes an API key and so refuses an unknown one."""
        if self.headers.get(b"x-api-key") and not self.origin.has_key:
            raise Unauthenticated("invalid_api_key", "This X-API-Key is not known here.")
        return self.origin

    @property
    def address(self) -> Caller:
        """Whether or not an API key was sent."""
        return by_address((self._scope["client"] or [""])[0])

    @property
    def is_local(self) -> bool:
        """Whether it comes from this machine, and not through a proxy there."""
        return self.address.is_loopback and not self.headers.keys() & _PROXY_HEADERS

    @property
    def wants_head_only(self) -> bool:
        return bool(self._scope["method"] == "HEAD")

    @property
    def has_trailing_slash(self) -> bool:
        return bool(self._scope["raw_path"].endswith(b"/"))

    @property
    def urls(self) -> Urls:
        return urls_for(
            self.services.settings, self._scope["scheme"], self.headers.get(b"host", b"")
        )

    @property
    def body(self) -> bytes:
        if self.raw_body and self.headers.get(b"content-encoding", b"").lower() in _COMPRESSIONS:
            raise Malformed("invalid_json", "Send the body as it is, and not compressed.")
        return self.raw_body

    @property
    def room_id(self) -> str:
        room_id = self.path_text("room_id")
        if not ids.is_id(room_id):
            raise room_not_found()
        self.noted["room"] = room_id
        return room_id

    @property
    def query_string(self) -> bytes:
        return bytes(self._scope["query_string"])

    def path_text(self, name: str) -> str:
        return str(self._scope["path_params"][name])

    def path_number(self, name: str) -> int:
        text = self.path_text(name)
        return int(text) if _NUMBER.fullmatch(text) else _NO_SUCH_NUMBER

    def attempt(self, *request: object) -> Attempt | None:
        return Attempt.of(self.idempotency_key, *request)

    @property
    def idempotency_key(self) -> bytes | None:
        key = self.headers.get(b"idempotency-key")
        if key is not None and not 1 <= len(key) <= MAX_KEY_LENGTH:
            raise Malformed(
                "invalid_request", f"Idempotency-Key must have 1 to {MAX_KEY_LENGTH} characters."
            )
        return key

    async def profile(self) -> Profile:
        """The caller's, as it is now on any node. A token that has just ended is refused."""
        return await self.services.player_store.own_profile(self.player.id, self.player.token_hash)

    async def giving_way(self, work: Callable[[], Coroutine[Any, Any, _Result]]) -> _Result:
        """Do costly work, in a line of its own and within the caller's share of the worker."""
        self.place.leave()
        with await self.services.gates.costly.enter(self.origin.name):
            return await self.services.scheduler.run(reads_of(self.origin.name), work())

    def views(self, rooms: Iterable[Room]) -> list[RoomView]:
        return [view(room, self.services.settings.room_ttl_seconds) for room in rooms]

    async def load_room(self) -> StoredRoom:
        return await self.services.rooms.load(self.room_id)

    def submit(
        self,
        command: Command,
        body: CommandRequest,
        invite: str | None = None,
        profile: Profile | None = None,
    ) -> Awaitable[RoomAnswer]:
        if_match = self.headers.get(b"if-match")
        attempt = self.attempt(command, body.expected_version)
        order = Order(
            command,
            caller=self.origin,
            attempt=attempt and attempt.by(self.player.id),
            expected_version=body.expected_version,
            expected_tags=tags_in(if_match) if if_match else None,
            invite=invite,
            profile=profile,
        )
        return self.services.referee.submit(self.room_id, order)

    async def command(self, command: Command, body: CommandRequest) -> Reply[RoomView]:
        return room_reply(await self.submit(command, body))


def _missing_token() -> Unauthenticated:
    return Unauthenticated(
        "missing_token", "Send `Authorization: Bearer TOKEN`. Get a token from POST /v1/players."
    )
