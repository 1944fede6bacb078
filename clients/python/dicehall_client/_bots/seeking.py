"""A serving bot's seek. A player has only one, so several variants are sought in turn."""

import contextlib
import itertools
import time
from collections.abc import Sequence

from .. import models
from .._arguments import Pace
from .._async.client import AsyncClient
from .._errors import NotFound

_SECONDS_FOR_EACH = 10


class Seeker:
    def __init__(self, client: AsyncClient, variants: Sequence[str], pace: Pace) -> None:
        self.seek: models.Seek | None = None
        self._client = client
        self._variants = variants
        self._in_turn = itertools.cycle(variants)
        self._pace = pace
        self._changes_at = 0.0

    @property
    def is_waiting(self) -> bool:
        return self.seek is not None and self.seek.status == "waiting"

    async def go_on(self) -> None:
        """Seek the next variant, if the last has been matched or has had its time."""
        if not self._variants or (self.is_waiting and time.monotonic() < self._changes_at):
            return
        last = self.seek = await self._client.get_seek()
        if last and last.room_id:
            with contextlib.suppress(NotFound):
                # Until its match has begun, that seek may be needed again.
                if (await self._client.room(last.room_id)).state.status == "lobby":
                    return
        variant = next(self._in_turn)
        if not (last and self.is_waiting and (last.variant, last.pace) == (variant, self._pace)):
            self.seek = await self._client.seek(variant, pace=self._pace)
        self._changes_at = time.monotonic() + _SECONDS_FOR_EACH

    async def give_way(self) -> bool:
        """End the seek, and tell whether that frees its place. A match keeps it."""
        self.seek = await self._client.get_seek()
        if self.is_waiting:
            await self._client.end_seek()
            self.seek = None
        return self.seek is None
