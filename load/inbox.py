"""An inbox as a locust user reads it."""

import contextlib
import http.client
import json
import time
from typing import Any
from urllib.parse import urlsplit

from .servers import API_KEY
from .watcher import MissedEvent

Json = dict[str, Any]

_PATIENCE_SECONDS = 90


class Inbox:
    def __init__(self, host: str, token: str) -> None:
        self._connection = http.client.HTTPConnection(urlsplit(host).netloc, timeout=15)
        headers = {"Authorization": f"Bearer {token}", "X-API-Key": API_KEY}
        self._connection.request("GET", "/v1/me/events", headers=headers)
        self._lines = self._connection.getresponse()
        self._lines.readline()

    def next_room(self, version: int = 1) -> Json:
        """The next room or invitation to be shown at this version or a later one."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        with contextlib.suppress(OSError, http.client.HTTPException):
            while (line := self._lines.readline()) and time.monotonic() < deadline:
                message = json.loads(line[6:]) if line.startswith(b"data: ") else {}
                if "room" in message and message["room"]["version"] >= version:
                    return dict(message["room"])
        raise MissedEvent("The inbox did not show a room.")

    def close(self) -> None:
        self._connection.close()
