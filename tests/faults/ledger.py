"""A transport that spreads requests over the nodes, and writes down all that the bots are told."""

import asyncio
import json
import re
import time
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

import httpx

from tests.support.api import Message


class Answer(NamedTuple):
    key: str
    id: str
    room: dict
    sent_at: float
    at: float


@dataclass
class Ledger:
    answers: dict = field(default_factory=lambda: defaultdict(list))
    """By room, every command that was acknowledged."""
    streams: dict = field(default_factory=lambda: defaultdict(list))
    """By room and reader, every message, across all of that reader's connections."""


class Witness(httpx.AsyncHTTPTransport):
    def __init__(self, ledger, ports, rng, pause=0.0):
        super().__init__(verify=False)
        self._ledger, self._ports, self._rng, self._pause = ledger, ports, rng, pause

    async def handle_async_request(self, request):
        await asyncio.sleep(self._rng.uniform(0, 2 * self._pause))
        request.url = request.url.copy_with(port=self._rng.choice(self._ports))
        sent_at = time.monotonic()
        response = await super().handle_async_request(request)
        if response.is_success and request.url.path.endswith("/events"):
            room_id = request.url.path.split("/")[-2]
            response.stream = _Tap(response.stream, self._ledger.streams[room_id, id(self)])
        elif response.is_success and request.method == "POST" and "etag" in response.headers:
            room = json.loads(await response.aread())
            key, cursor = request.headers["idempotency-key"], response.headers["etag"].strip('"')
            answer = Answer(key, cursor, room, sent_at, time.monotonic())
            self._ledger.answers[room["id"]].append(answer)
        return response


class _Tap(httpx.AsyncByteStream):
    """Passes on one whole message at a time, so that what is noted is what the reader has had."""

    def __init__(self, stream, messages):
        self._stream, self._messages = stream, messages

    async def __aiter__(self):
        rest = b""
        async for chunk in self._stream:
            *frames, rest = (rest + chunk).split(b"\n\n")
            for frame in frames:
                if match := re.fullmatch(r"(?::.*\n)*id: (.+)\ndata: (.+)", frame.decode()):
                    self._messages.append(Message(match[1], json.loads(match[2])))
                yield frame + b"\n\n"

    async def aclose(self):
        await self._stream.aclose()
