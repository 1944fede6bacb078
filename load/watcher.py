"""A stream as a locust user reads it: in the background, checking that no event is missed."""

import contextlib
import http.client
import json
import time
from typing import Any
from urllib.parse import urlsplit

import gevent
from gevent.event import Event

from .servers import API_KEY

_PATIENCE_SECONDS = 10


class MissedEvent(Exception):
    pass


class Watcher:
    def __init__(self, url: str) -> None:
        self._url = urlsplit(url)
        self._cursor = "0"
        self._version = 0
        self._changed = Event()
        self._fault: Exception | None = None
        self.room: dict[str, Any] = {"version": 0}
        self.arrived_at = 0.0
        self.connect()

    def connect(self) -> None:
        """Open the stream, from where it was left."""
        self._connection = http.client.HTTPConnection(self._url.netloc, timeout=30)
        headers = {"Last-Event-ID": self._cursor, "X-API-Key": API_KEY}
        self._connection.request("GET", f"{self._url.path}?{self._url.query}", headers=headers)
        self._reader = gevent.spawn(self._read, self._connection.getresponse())

    def close(self) -> None:
        self._reader.kill()
        self._connection.close()

    def wait_for(self, version: int) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while self._fault is None and self.room["version"] < version:
            self._changed.clear()
            if not self._changed.wait(deadline - time.monotonic()):
                raise MissedEvent("An event did not arrive.")
        if self._fault:
            raise self._fault

    def _read(self, response: http.client.HTTPResponse) -> None:
        try:
            with contextlib.closing(response):
                for line in response:
                    if line.startswith(b"id: "):
                        self._receive(line[4:].decode().strip(), json.loads(next(response)[6:]))
            raise MissedEvent(f"The stream ended, with status {response.status}.")
        except (MissedEvent, OSError, http.client.HTTPException) as fault:
            self._fault = MissedEvent(str(fault))
            self._changed.set()

    def _receive(self, cursor: str, message: dict[str, Any]) -> None:
        if message["version"] != self._version + (message["type"] != "snapshot"):
            raise MissedEvent("An event was skipped or repeated.")
        self._cursor, self._version = cursor, message["version"]
        if "room" in message:
            self.room, self.arrived_at = message["room"], time.perf_counter()
            self._changed.set()
