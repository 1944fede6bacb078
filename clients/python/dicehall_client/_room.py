"""A room's handle, sync and async."""

import asyncio
import time
from collections.abc import AsyncGenerator, Generator
from typing import Any

import httpx
from httpx_sse import EventSource

from ._errors import APIError, error_from
from ._flows import Awaiting, Blocking
from ._following import Follower, stream_ended
from ._room_core import RoomCore
from ._session import Session
from .models import Message


class Room(RoomCore, Blocking):
    """A room, from `Client.create_room`, `join` or `room`."""

    def __init__(self, http: httpx.Client, session: Session, state: dict[str, Any]) -> None:
        super().__init__(session, state)
        self._http = http

    def events(self, after: int | None = None) -> Generator[Message, None, None]:
        """A snapshot and then every message, until the room closes; `state` keeps up with them.

        With `after`, the events since that version come first. A stream that drops or goes silent
        is resumed where it stopped.
        """
        follower = Follower(self, after)
        while True:
            try:
                with self._http.stream(**follower.request()) as response:
                    if not response.is_success:
                        response.read()
                        raise error_from(response)
                    for sent in EventSource(response).iter_sse():
                        if message := self._drive(follower.receive(sent)):
                            yield message
                        if follower.room_is_closed:
                            return
                raise stream_ended()
            except (httpx.TransportError, APIError) as error:
                time.sleep(follower.backoff.pause_after(error))


class AsyncRoom(RoomCore, Awaiting):
    """A `Room` whose calls are awaited."""

    def __init__(self, http: httpx.AsyncClient, session: Session, state: dict[str, Any]) -> None:
        super().__init__(session, state)
        self._http = http

    async def events(self, after: int | None = None) -> AsyncGenerator[Message, None]:
        """As `Room.events`, for `async for`."""
        follower = Follower(self, after)
        while True:
            try:
                async with self._http.stream(**follower.request()) as response:
                    if not response.is_success:
                        await response.aread()
                        raise error_from(response)
                    async for sent in EventSource(response).aiter_sse():
                        if message := await self._drive(follower.receive(sent)):
                            yield message
                        if follower.room_is_closed:
                            return
                raise stream_ended()
            except (httpx.TransportError, APIError) as error:
                await asyncio.sleep(follower.backoff.pause_after(error))
