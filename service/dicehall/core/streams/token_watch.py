"""Ending streams as soon as the token that opened them ends, on whichever node that happens."""

import asyncio
import contextlib

from dicehall.common.errors import Unavailable
from dicehall.core.players.store import token_endings

from .context import StreamContext
from .reader import Reader

_RETRY_SECONDS = 0.5


class TokenWatch:
    """For one player's streams in this process."""

    __slots__ = ("_context", "_is_checking", "_is_stale", "_player", "readers")

    def __init__(self, context: StreamContext, player: str) -> None:
        self._context = context
        self._player = player
        self._is_checking = self._is_stale = False
        self.readers: dict[Reader, str] = {}
        """Each with the id of its token."""

    def add(self, reader: Reader, token_id: str) -> None:
        self.readers[reader] = token_id
        self._check_soon()

    def remove(self, reader: Reader) -> None:
        del self.readers[reader]
        if not self.readers:
            self._context.subscriptions.unsubscribe(token_endings(self._player), self)

    def on_message(self, message: bytes) -> None:
        self._check_soon()

    def on_lost(self) -> None:
        self._check_soon()

    def _check_soon(self) -> None:
        self._is_stale = True
        if not self._is_checking:
            self._is_checking = True
            self._context.background.run(self._check_until_fresh())

    async def _check_until_fresh(self) -> None:
        while self._is_stale and self.readers:
            self._is_stale = False
            with contextlib.suppress(Unavailable):
                await self._check()
                continue
            self._is_stale = True
            await asyncio.sleep(_RETRY_SECONDS)
        self._is_checking = False

    async def _check(self) -> None:
        context, channel, readers = self._context, token_endings(self._player), dict(self.readers)
        await context.subscriptions.subscribe(channel, self)
        if not self.readers:
            return context.subscriptions.unsubscribe(channel, self)
        valid = await context.players.token_hashes(self._player)
        for reader, token_id in readers.items():
            if token_id not in valid:
                reader.end()
        return None
