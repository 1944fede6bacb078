"""A player on one service: connecting, and finding a game."""

import contextlib
import copy
from collections.abc import Sequence
from typing import Any, Self, Unpack

from dicehall_client import models
from dicehall_client._arguments import (
    DEFAULT_URL,
    Key,
    Metadata,
    RoomSettings,
    Rules,
    SeatPlan,
    SeekTerms,
    given,
    seat_plan,
    with_fields,
    with_invitations,
    with_rules,
)
from dicehall_client._errors import Conflict, Forbidden, NotFound
from dicehall_client._generated import models as bodies
from dicehall_client._generated import requests
from dicehall_client._links import parse_link
from dicehall_client._notes import key_for_step

from .account import Account
from .admin import Admin
from .community import Community
from .history import History
from .lookups import Lookups
from .pool import Pool
from .room import Room
from .session import Session
from .tournaments import Tournaments


class Client(Account, Community, History, Lookups, Tournaments):
    """One player on one service."""

    def __init__(
        self,
        base_url: str = DEFAULT_URL,
        *,
        token: str | None = None,
        api_key: str | None = None,
        retry_for: float = 30,
        stream_timeout: float = 35,
        **httpx_options: Any,
    ) -> None:
        """With no `token`, a player is made when one is first needed.

        Failures that may pass are retried for `retry_for` seconds, and a stream that is silent for
        `stream_timeout` is opened again. Any other option goes to httpx.
        """
        self._session = Session(
            Pool(base_url, api_key, retry_for, stream_timeout, httpx_options), token
        )
        self._owns_pool = True

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._session.pool.base_url} {self._session.player_id}>"

    @property
    def admin(self) -> Admin:
        """What the API key may do, if it is an app's or a moderator's."""
        return Admin(self._session)

    def as_player(self, token: str | None = None) -> Self:
        """A client for another player. It shares this one's connections, and is not closed."""
        other = copy.copy(self)
        other._session, other._owns_pool = Session(self._session.pool, token), False
        return other

    def sign_in(
        self,
        external_id: str | int | None = None,
        *,
        name: str | None = None,
        bot: bool = False,
        metadata: Metadata | None = None,
    ) -> Self:
        """As `as_player`, for a new player; or, with an app's API key, for one of its users."""
        body = bodies.CreatePlayerRequest(
            name, bot, None if external_id is None else str(external_id)
        )
        made = self._session.new_player(
            with_fields(requests.create_player(body=body), given(metadata=metadata))
        )
        other = self.as_player(made["token"])
        other._session.player_id = made["id"]
        return other

    def create_variant(self, rules: Rules) -> models.VariantInfo:
        """An unlisted variant of these rules. Its `id` works wherever `yatzy` does."""
        request = with_rules(requests.create_variant, rules)
        return models.VariantInfo.from_dict(self._session.ask(request))

    def create_room(
        self,
        variant: str,
        *,
        name: str | None = None,
        seats: Sequence[SeatPlan] = ("player", "open"),
        auto_start: bool = False,
        invite: Sequence[str] = (),
        idempotency_key: Key = None,
        **settings: Unpack[RoomSettings],
    ) -> Room:
        """Create a room. A seat is "player", "open", a computer's level, or the API's own object.

        `invite` has the ids of players to reserve open seats for. More are added if needed.
        """
        self._session.identify()
        invited = [invite] if isinstance(invite, str) else invite
        plans = with_invitations([seat_plan(seat, name) for seat in seats], invited)
        waits = any(plan.get("kind") == "open" for plan in plans)
        # A round that began with the room's creation could take no seed.
        request = requests.create_room(
            body=bodies.CreateRoomRequest(variant, auto_start=auto_start and waits)
        )
        created = self._session.command(
            with_fields(request, {"seats": plans, **settings}), idempotency_key
        )
        room = Room(self._session, models.Room.from_dict(created["room"]))
        room.link, next_key = (
            created["access"]["link"],
            key_for_step(idempotency_key, "seed"),
        )
        if auto_start and not waits:
            room.start(idempotency_key=next_key)
        elif auto_start and room.seats:
            room._join(key=next_key)
        return room

    def join(
        self, link: str, *, name: str | None = None, idempotency_key: Key = None
    ) -> Room:
        """Take a seat by invite link, or by a room's id if invited; or return to one.

        The room is sought on this client's service, whichever the link names.
        """
        self._session.identify()
        room = self.room(link)
        if not room.seats:
            room._join(parse_link(link).invite, name, idempotency_key)
        return room

    def join_by_code(
        self, code: str, *, name: str | None = None, idempotency_key: Key = None
    ) -> Room:
        """Take a seat with the short code that the host has."""
        request = requests.join_by_code(code, body=bodies.SeatRequest(name=name))
        joined = self._session.command(request, idempotency_key)
        self._session.identify()
        room = Room(self._session, models.Room.from_dict(joined["room"]))
        room.link = joined["access"]["link"]
        if room.state.status == "lobby":
            # Only now has the commitment been seen, which must come before a seed.
            room._join(key=key_for_step(idempotency_key, "seed"))
        return room

    def room_by_code(self, code: str) -> Room:
        """A room to watch, by its short code."""
        return self.room((self._session.ask(requests.get_room_by_code(code)))["id"])

    def room(self, id_or_link: str) -> Room:
        """A room to watch, or to play on in if the player is seated there."""
        if self._session.token:
            self._session.identify()
        state = self._session.read(requests.get_room(parse_link(id_or_link).room))
        room = Room(self._session, models.Room.from_dict(state))
        if room.seats or room.is_host:
            room._fetch_access()
        return room

    def seek(
        self, variant: str, *, idempotency_key: Key = None, **terms: Unpack[SeekTerms]
    ) -> models.Seek:
        """Look for opponents, in place of any earlier seek."""
        request = with_fields(requests.seek(body=bodies.SeekRequest(variant)), terms)
        return models.Seek.from_dict(self._session.command(request, idempotency_key))

    def get_seek(self, *, wait: int | None = None) -> models.Seek | None:
        """How the seek stands, if there is one. Reading it keeps it for 30 seconds more.

        With `wait`, a seek that is waiting is given up to that many seconds to be matched.
        """
        request = requests.get_seek(**given(wait=wait))
        with contextlib.suppress(NotFound):
            return models.Seek.from_dict(self._session.ask(request))
        return None

    def end_seek(self) -> None:
        """Stop seeking. A match that has not been joined is declined."""
        self._session.ask(requests.end_seek())

    def find_match(
        self, variant: str, *, name: str | None = None, **terms: Unpack[SeekTerms]
    ) -> Room:
        """Seek, wait and join, until a round has started. If interrupted, it ends the seek."""
        self.seek(variant, **terms)
        try:
            return self._join_until_started(name)
        except BaseException:
            self.end_seek()
            raise

    def _join_until_started(self, name: str | None) -> Room:
        room = None
        with contextlib.closing(self.inbox()) as messages:
            for message in messages:
                if isinstance(message, models.WholeInbox | models.SeekMessage):
                    if message.seek is None:
                        # The round may have begun while the stream was down.
                        if room and _has_begun(room.refresh()):
                            return room
                        raise NotFound(404, "no_seek", "The seek has ended.", None)
                    # Someone else may have let the match down already.
                    with contextlib.suppress(Conflict, Forbidden):
                        room = (
                            self.join(message.seek.room_id, name=name)
                            if message.seek.room_id
                            else None
                        )
                elif (
                    room
                    and isinstance(message, models.RoomMessage)
                    and message.room.id == room.id
                ):
                    room._observe(message.room)
                if room and _has_begun(room.state):
                    return room
        raise AssertionError("An inbox does not end.")

    def close(self) -> None:
        """Close the connections, also for the clients that share them."""
        if self._owns_pool:
            self._session.pool.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _has_begun(room: models.Room) -> bool:
    return bool(room.turn or room.result)
