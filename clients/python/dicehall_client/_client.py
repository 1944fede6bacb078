"""A player on one service, sync and async."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, Self, TypeVar

import httpx

from . import models
from ._flows import Awaiting, Blocking, Flow, fetch, operation
from ._generated import models as bodies
from ._generated.api.advice import get_advice, get_odds
from ._generated.api.players import erase_player, get_stats, list_saved_games, replace_token
from ._generated.api.rooms import create_room, get_room
from ._generated.api.variants import describe_variant, list_variants
from ._links import parse_link
from ._room import AsyncRoom, Room
from ._room_core import RoomCore
from ._session import Session, given

DEFAULT_URL = "http://127.0.0.1:8000"

_Room = TypeVar("_Room", bound=RoomCore)


class _ClientCore(Generic[_Room]):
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
        if httpx.URL(base_url).scheme not in ("http", "https"):
            raise ValueError("The service's URL must begin with http:// or https://.")
        self._session = Session(token, retry_for, stream_timeout)
        headers = {**httpx_options.pop("headers", {}), **given(**{"X-API-Key": api_key})}
        # Every followed room holds a connection, so a cap would leave none for moves.
        defaults = {"timeout": 10, "limits": httpx.Limits(max_keepalive_connections=20)}
        self._connect(base_url=base_url, headers=headers, **(defaults | httpx_options))

    def _connect(self, **options: Any) -> None:
        raise NotImplementedError

    def _handle(self, state: dict[str, Any]) -> _Room:
        raise NotImplementedError

    @property
    def token(self) -> str | None:
        """Keep this to be the same player again. None until a player has been made."""
        return self._session.token

    @operation
    def identify(self) -> Flow[str]:
        """The player's public id. This makes the player, or checks a restored token."""
        return self._session.identify()

    @operation
    def replace_token(self) -> Flow[str]:
        """Get a new token, which this client then uses. It is not retried."""
        yield from self._session.identify()
        answer = yield from fetch(self._session.signed(replace_token._get_kwargs()), patience=0)
        self._session.token = token = str(answer["token"])
        return token

    @operation
    def erase(self) -> Flow[None]:
        """Erase the player, who leaves all their rooms."""
        yield from self._session.private(erase_player._get_kwargs())
        self._session.token = self._session.player_id = None

    @operation
    def saved_games(
        self, *, variant: str | None = None, mode: str | None = None, status: str | None = None
    ) -> Flow[list[models.Room]]:
        """The player's rooms, the latest first. Pass one's id to `room` to play on."""
        yield from self._session.identify()
        filters = given(variant=variant, mode=mode, status=status)
        items = yield from self._session.all_pages(
            lambda after: list_saved_games._get_kwargs(after=after, **filters)
        )
        return list(map(models.Room.from_dict, items))

    @operation
    def stats(self, *, variant: str | None = None, mode: str | None = None) -> Flow[models.Stats]:
        request = get_stats._get_kwargs(**given(variant=variant, mode=mode))
        return models.Stats.from_dict((yield from self._session.private(request)))

    @operation
    def variants(self) -> Flow[list[models.VariantInfo]]:
        items = yield from self._session.all_pages(
            lambda after: list_variants._get_kwargs(after=after)
        )
        return list(map(models.VariantInfo.from_dict, items))

    @operation
    def variant(self, name: str, version: int | None = None) -> Flow[models.VariantInfo]:
        request = describe_variant._get_kwargs(name, **given(version=version))
        return models.VariantInfo.from_dict((yield from self._session.public(request)))

    @operation
    def odds(
        self, variant: str, faces: Sequence[int] = (), rolls: int = 1, *, version: int | None = None
    ) -> Flow[list[models.Odds]]:
        """The chance of each box or hand when `faces` are kept."""
        query = given(faces=",".join(map(str, faces)), rolls=rolls, version=version)
        request = self._session.signed(get_odds._get_kwargs(variant, **query))
        return list(map(models.Odds.from_dict, (yield from self._session.public(request))["items"]))

    @operation
    def advice(
        self,
        /,
        variant: str,
        dice: Sequence[int],
        rolls_left: int,
        *,
        version: int | None = None,
        **position: Any,
    ) -> Flow[models.Advice]:
        """Advice on any position. The other fields, such as `boxes` or `to_beat`, are the API's."""
        body = bodies.AdviceRequest(list(dice), rolls_left)
        request = get_advice._get_kwargs(variant, body=body, **given(version=version))
        request["json"] |= position
        answer = yield from self._session.public(self._session.signed(request))
        return models.Advice.from_dict(answer)

    def _create_room(
        self,
        /,
        variant: str,
        *,
        name: str | None = None,
        seats: Sequence[str | Mapping[str, Any]] = ("player", "open"),
        auto_start: bool = False,
        **settings: Any,
    ) -> Flow[_Room]:
        """Create a room. A seat is "player", "open", a computer's level, or the API's own object.

        The other settings, such as `options` or `turn_seconds`, are the API's.
        """
        yield from self._session.identify()
        plans = [_seat_plan(seat, name) for seat in seats]
        waits = any(plan.get("kind") == "open" for plan in plans)
        # A round that began with the room's creation could take no seed.
        body = bodies.CreateRoomRequest(variant, auto_start=auto_start and waits)
        request = create_room._get_kwargs(body=body)
        request["json"] |= {"seats": plans, **settings}
        created = yield from self._session.command(request)
        room = self._handle(created["room"])
        room.link = created["access"]["link"]
        if auto_start and not waits:
            yield from room._start()
        elif auto_start and room.seats:
            yield from room._join(None, None)
        return room

    def _join(self, link: str, *, name: str | None = None) -> Flow[_Room]:
        """Take a seat by invite link, or return to one. The room is sought at `base_url`."""
        yield from self._session.identify()
        room = yield from self._room(link)
        if not room.seats:
            yield from room._join(parse_link(link).invite, name)
        return room

    def _room(self, id_or_link: str) -> Flow[_Room]:
        """A room to watch, or to play on in if the player is seated there."""
        session = self._session
        if session.token:
            yield from session.identify()
        request = session.signed(get_room._get_kwargs(parse_link(id_or_link).room))
        room = self._handle((yield from session.public(request)))
        if room.seats or room.is_host:
            yield from room._fetch_access()
        return room


class Client(_ClientCore[Room], Blocking):
    """One player on one service."""

    create_room = operation(_ClientCore[Room]._create_room)
    join = operation(_ClientCore[Room]._join)
    room = operation(_ClientCore[Room]._room)

    def _connect(self, **options: Any) -> None:
        self._http = httpx.Client(**options)

    def _handle(self, state: dict[str, Any]) -> Room:
        return Room(self._http, self._session, state)

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncClient(_ClientCore[AsyncRoom], Awaiting):
    """A `Client` whose calls are awaited."""

    create_room = operation(_ClientCore[AsyncRoom]._create_room)
    join = operation(_ClientCore[AsyncRoom]._join)
    room = operation(_ClientCore[AsyncRoom]._room)

    def _connect(self, **options: Any) -> None:
        self._http = httpx.AsyncClient(**options)

    def _handle(self, state: dict[str, Any]) -> AsyncRoom:
        return AsyncRoom(self._http, self._session, state)

    async def aclose(self) -> None:
        await self._http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()


def _seat_plan(seat: str | Mapping[str, Any], name: str | None) -> Mapping[str, Any]:
    match seat:
        case "player":
            return given(kind="player", name=name)
        case "open" | "computer":
            return {"kind": seat}
        case str():
            return {"kind": "computer", "difficulty": seat}
    return seat
