"""Requests that wait for something to happen, for callers who cannot hold a stream.

A handler that has nothing to say yet *postpones* its request, and opens a stream that nobody reads.
The handler is run again whenever that stream would have sent something, and once more at the end.
So the answer is always the route's usual one, and no handler is in hand meanwhile.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated, Any, Protocol, runtime_checkable

from litestar import Response
from litestar.response.base import ASGIResponse
from litestar.types import Receive, Scope, Send
from msgspec import Meta

from dicehall.common import metrics
from dicehall.common.errors import Unavailable
from dicehall.core.limits.quotas import Caller
from dicehall.core.streams import frames
from dicehall.core.streams.hub import Watch

LONGEST_WAIT_SECONDS = 20
WaitSeconds = Annotated[
    int,
    Meta(ge=1, description=f"The most seconds to wait. More counts as {LONGEST_WAIT_SECONDS}."),
]


@runtime_checkable
class OpensInboxes(Protocol):
    """The feature that follows a player's rooms and seek, and so comes after both."""

    async def open(self, player: str, token_hash: bytes, caller: Caller) -> Watch: ...


class Wait:
    """One request's wait. It is over when the time is up, the node stops or the token ends."""

    __slots__ = ("_looking", "_seconds", "_watch", "is_over", "is_postponed")

    def __init__(self, seconds: int) -> None:
        self._seconds = min(seconds, LONGEST_WAIT_SECONDS)
        self._watch: Watch | None = None
        self._looking: asyncio.Future[None] | None = None
        self.is_over = self.is_postponed = False

    async def postpone(self, open: Callable[[], Awaitable[Watch]]) -> bool:
        """False if the handler must answer now."""
        if not (self._watch or self.is_over):
            try:
                self._watch = await open()
            except Unavailable as error:
                if error.code != "shutting_down":
                    raise
                self.is_over = True
        self.is_postponed = not self.is_over
        return self.is_postponed

    async def run(
        self,
        handle: Callable[[], Awaitable[None]],
        receive: Receive,
        doubt_token: Callable[[], None],
    ) -> None:
        """Until `handle` has answered, or the caller has hung up."""
        watch = self._watch
        assert watch
        loop = asyncio.get_running_loop()

        async def look_again(frame: bytes) -> None:
            if frame != frames.KEEP_ALIVE:
                self.is_postponed, self._looking = False, asyncio.ensure_future(handle())
                # The stream's end must not cut an answer short.
                await asyncio.shield(self._looking)
                self._looking = None
                if not self.is_postponed:
                    watch.stream.end()

        timer = loop.call_later(self._seconds, watch.stream.end)
        listening = asyncio.create_task(end_on_disconnect(watch, receive))
        metrics.WAITING_REQUESTS.inc()
        try:
            await watch.stream.run(look_again)
            if self._looking:
                await self._looking
            has_hung_up = listening.done()
        finally:
            metrics.WAITING_REQUESTS.dec()
            timer.cancel()
            listening.cancel()
            watch.close()
        if self.is_postponed and not has_hung_up:
            if loop.time() < timer.when() - 0.1 and not watch.hub.draining:
                doubt_token()
            self.is_over = True
            await handle()


class Postponed(Response[Any]):
    """What a handler returns in place of an answer."""

    def __init__(self) -> None:
        pass

    def to_asgi_response(self, *_: Any, **__: Any) -> ASGIResponse:
        return _Nothing()


class _Nothing(ASGIResponse):
    def __init__(self) -> None:
        pass

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        pass


async def end_on_disconnect(watch: Watch, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    watch.stream.end()
