"""Where a reader is in a room's stream, and what each message means for its handle."""

import json

import httpx
from httpx_sse import ServerSentEvent

from . import models
from ._flows import Backoff, Flow, Request
from ._generated.api.events import stream_events
from ._messages import is_known, parse_message
from ._room_core import RoomCore
from ._session import given


class Follower:
    def __init__(self, room: RoomCore, after: int | None) -> None:
        self._room = room
        self._cursor = None if after is None else str(after)
        self.backoff = Backoff(room._session.retry_for)
        self.room_is_closed = False

    def request(self) -> Request:
        session = self._room._session
        request = stream_events._get_kwargs(self._room.id, **given(last_event_id=self._cursor))
        return session.signed(request) | {"timeout": httpx.Timeout(session.stream_timeout)}

    def receive(self, sent: ServerSentEvent) -> Flow[models.Message | None]:
        if not sent.data:
            return None
        self.backoff.reset()
        self._cursor = sent.id or self._cursor
        data = json.loads(sent.data)
        if not is_known(data):
            # The type is passed over, but not the room that it carries.
            if "room" not in data:
                return None
            data = {"type": "snapshot", "version": data["room"]["version"], "room": data["room"]}
        message = parse_message(data)
        if state := getattr(message, "room", None):
            self.room_is_closed = state.status == "closed"
            self._room._observe(state)
            if message.type == "snapshot" and state.version < self._room.state.version:
                # Either an answer has overtaken the stream, or a failover has undone that answer.
                yield from self._room._refresh()
        return message


def stream_ended() -> httpx.TransportError:
    return httpx.ReadError("The stream ended.")
