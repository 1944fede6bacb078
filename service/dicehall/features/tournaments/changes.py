"""Changing a tournament, and telling its readers and its director."""

import contextlib
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from sqlalchemy import Connection

from dicehall.common.errors import Unavailable
from dicehall.core import Core
from dicehall.core.jobs.queues import Job

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")

DIRECTING = "tournament"


def key_of(id: str) -> str:
    """Of the copy of its record, and of the channel that tells of its changes."""
    return f"dicehall:{{{id}}}:tournament"


class Changes:
    def __init__(self, core: Core) -> None:
        self._core = core

    async def make(
        self,
        change: Callable[[Connection, str, *_Arguments], _Result],
        id: str,
        *arguments: *_Arguments,
    ) -> _Result:
        await self._core.repairs.require_repaired_database()
        result = await self._core.require_database().write(change, id, *arguments)
        self._core.jobs.do_on_time(Job(DIRECTING, id), 0)
        await self.publish(id)
        return result

    async def publish(self, id: str) -> None:
        """If this is lost, its readers find out by themselves a little later."""
        redis, key = self._core.redis, key_of(id)
        with contextlib.suppress(Unavailable):
            await redis.call(key, ("SPUBLISH", redis.channel(key), "changed"))
