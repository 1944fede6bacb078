"""Erasing a player from the database, and from a Redis that a restore has brought them back to.

Each Redis server has a *mark*: the last erasure in the database that it is known to have had. A
restore takes the mark back with everything else.
"""

import contextlib

from sqlalchemy import BigInteger, Connection, literal, select, tuple_

from dicehall.common import clock
from dicehall.common.background import every
from dicehall.common.errors import Unauthenticated, Unavailable
from dicehall.common.logs import log
from dicehall.core import Core
from dicehall.core.jobs.queues import Job
from dicehall.core.jobs.servers import prefix_for_each_server
from dicehall.core.players.store import NO_TOKEN
from dicehall.sql.database import Database
from dicehall.sql.engines import insert_if_new

from . import writing
from .tables import erasures

_Mark = tuple[int, ...]

_RETRY_MS = 2000
_LOOK_SECONDS = 5
_CHECKED_AT_ONCE = 200
_MARK_LIFETIME_MS = 5 * 365 * clock.DAY_MS


class Erasures:
    def __init__(self, core: Core, database: Database) -> None:
        self._core = core
        self._database = database
        core.players.on_erasure.append(self.erase_soon)
        core.jobs.handle("erase-games", self._erase)
        core.routines.append(lambda: every(_LOOK_SECONDS, self._apply_again))

    async def erase_soon(self, player: str) -> None:
        """By a job, so that the rest of an erasure need not wait for the database."""
        job = Job("erase-games", player)
        await self._core.jobs.schedule(job, clock.now_ms())
        self._core.jobs.do_on_time(job, 0)

    async def _erase(self, player: str) -> int | None:
        try:
            await self._database.write(_note, player)
            while await self._database.write(writing.erase_from_some, player):
                pass
        except Unavailable:
            return clock.now_ms() + _RETRY_MS
        return None

    async def _apply_again(self) -> None:
        redis = self._core.redis
        keys = [f"{each}:erased-through" for each in prefix_for_each_server(redis).values()]
        marks = [await redis.call(key, ("GET", key)) or b"0 0" for key in keys]
        mark = min(tuple(map(int, each.split())) for each in marks)
        while noted := await self._database.read(_noted_after, mark):
            for player in await self._core.player_store.existing(noted.values()):
                await self._erase_again(player)
            mark = max(noted)
            for key in keys:
                await redis.call(key, ("SET", key, f"{mark[0]} {mark[1]}", "PX", _MARK_LIFETIME_MS))

    async def _erase_again(self, player: str) -> None:
        log.warning("a restore brought back an erased player, who is being erased again")
        # Another worker may have been quicker.
        with contextlib.suppress(Unauthenticated):
            await self._core.erasure.erase(player, NO_TOKEN)


def _note(connection: Connection, player: str) -> None:
    noting = insert_if_new(connection, erasures)
    connection.execute(noting.values(player_id=player, noted_ms=clock.now_ms()))


def _noted_after(connection: Connection, mark: _Mark) -> dict[_Mark, str]:
    """By time first, since a database that is restored gives its numbers out again."""
    order = erasures.c.noted_ms, erasures.c.number
    later = tuple_(*order) > tuple_(*(literal(each, BigInteger) for each in mark))
    query = select(*order, erasures.c.player_id).where(later).order_by(*order)
    rows = connection.execute(query.limit(_CHECKED_AT_ONCE))
    return {(noted_ms, number): player for noted_ms, number, player in rows}
