"""Asking the database, without ever waiting long for it.

A *query* is a plain function whose first parameter is a connection.
"""

import asyncio
import contextlib
import logging
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from typing import Any, TypeVar, TypeVarTuple

from sqlalchemy import Connection
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from dicehall.common import metrics
from dicehall.common.background import Background
from dicehall.common.errors import CannotStart, Unavailable
from dicehall.common.logs import log
from dicehall.common.settings import NotGiven
from dicehall.storage.patience import Countdown, patience
from dicehall_engine.errors import Refusal

from . import schema
from .engines import begin_writing, engine_for
from .failures import FAILURES, describe, may_pass
from .urls import place_of, read_url

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")
_Query = Callable[[Connection, *_Arguments], _Result]

# With the wait for a permit, a caller hears within 5 seconds.
_PATIENCE_SECONDS = 3
_MIGRATION_SECONDS = 60
_CLOSING_SECONDS = 1
_THREAD_END_SECONDS = 0.25
_WARNING_INTERVAL_SECONDS = 5

# It would log a traceback for each connection that an outage breaks.
logging.getLogger("sqlalchemy.pool").setLevel(logging.CRITICAL)


class NotAsItWas(Exception):
    """The database is another one, or has lost writes, so it must be prepared again."""

    def __str__(self) -> str:
        return "it is not as this node left it"


class Guard:
    """Decides whether the database that answers may be used. This one takes any."""

    async def prepare(self, database: "Unguarded") -> None:
        """Before the first query, and again after any that fails."""
        await database.migrate()

    async def check(self, connection: AsyncConnection) -> None:
        """Before a connection's first query."""

    def before_commit(self, connection: Connection) -> int:
        """The last step of each transaction. What it gives is passed to `after_commit`."""
        return 0

    def after_commit(self, count: int) -> None:
        pass


class _Lane:
    """Connections for reading, or for writing. One may be stalled while the other is not."""

    def __init__(self, engine: AsyncEngine, begin: Callable[[Connection], None]) -> None:
        self.engine = engine
        self.is_stalled = False
        self.waiting = 0
        self._begin = begin

    @contextlib.asynccontextmanager
    async def connection(self) -> AsyncIterator[AsyncConnection]:
        async with self.engine.begin() as connection:
            await connection.run_sync(self._begin)
            yield connection


class Unguarded:
    """The database, for a guard that has yet to admit it."""

    def __init__(self, url: str) -> None:
        self.url = read_url(url)
        self.place = place_of(self.url)
        reading = engine_for(self.url, connections=3, isolation_level="AUTOCOMMIT")
        self.reading = _Lane(reading, lambda connection: None)
        self.writing = _Lane(engine_for(self.url, connections=1), begin_writing)

    async def read(self, query: Callable[[Connection], _Result]) -> _Result:
        async with patience(_PATIENCE_SECONDS), self.reading.connection() as connection:
            return await connection.run_sync(query)

    async def write(self, query: Callable[..., None], *arguments: object) -> None:
        async with patience(_MIGRATION_SECONDS), self.writing.connection() as connection:
            await connection.run_sync(query, *arguments)

    async def migrate(self) -> bool:
        """Tells whether that was needed."""
        if await self.read(schema.is_current):
            return False
        await self.write(schema.migrate)
        return True


class Database:
    def __init__(self, url: str | NotGiven, guard: Guard | None = None) -> None:
        self._unguarded = None if isinstance(url, NotGiven) else Unguarded(url)
        self._guard = guard or Guard()
        self._background = Background(expected=Refusal)
        self._preparing: asyncio.Task[BaseException | None] | None = None
        self._quiet_until = 0.0

    @property
    def _known(self) -> Unguarded:
        """Without a URL it is as in an outage, so work that can wait is left to the nodes."""
        if self._unguarded is None:
            raise Unavailable("database_unavailable", "Give the service's --database-url.")
        return self._unguarded

    async def inspect(self) -> list[str]:
        """Warnings for the operator. Raises if this database cannot be used, now or later."""
        preparing = self._prepare()
        await asyncio.wait([preparing], timeout=_PATIENCE_SECONDS)
        error = preparing.result() if preparing.done() else TimeoutError()
        if error is None:
            return []
        if isinstance(error, CannotStart | Unavailable):
            raise error
        trouble = f"Cannot use the database at {self._known.place}: {describe(error)}."
        if not may_pass(self._known.url, error):
            # After a failed connect aiosqlite's thread still calls the loop, and cannot be awaited.
            await asyncio.sleep(_THREAD_END_SECONDS)
            raise CannotStart(trouble)
        return [f"{trouble} Games will wait in Redis."]

    async def read(self, query: _Query[*_Arguments, _Result], *arguments: *_Arguments) -> _Result:
        """Each statement stands alone, unless the query takes a `snapshot`."""
        return await self._ask(self._known.reading, lambda each: query(each, *arguments))

    async def write(self, query: _Query[*_Arguments, _Result], *arguments: *_Arguments) -> _Result:
        """In one transaction. If it fails, it may have been committed all the same."""
        return await self._ask(self._known.writing, lambda each: query(each, *arguments))

    async def write_in_batches(
        self, query: _Query[*_Arguments, bool], *arguments: *_Arguments
    ) -> None:
        """In as many transactions as it takes for the query to give False."""
        while await self.write(query, *arguments):
            pass

    async def ready(self) -> None:
        """Raises unless the guard has admitted the database."""
        preparing = self._preparing
        if not (preparing and preparing.done() and preparing.result() is None):
            await self.check()

    async def check(self) -> None:
        """Have the guard look at it again, as it does on a new connection."""
        await self._ask(self._known.reading, _look)

    async def close(self) -> None:
        if self._unguarded is None:
            return
        # SQLite's queries always end by themselves, and one that is cancelled twice never does.
        seconds = 2 * _PATIENCE_SECONDS if self._known.url.drivername == "sqlite" else 0

        async def dispose() -> None:
            await self._background.stop(patience=seconds)
            for lane in (self._known.reading, self._known.writing):
                with contextlib.suppress(*FAILURES):
                    await lane.engine.dispose()

        await asyncio.wait([asyncio.create_task(dispose())], timeout=seconds + _CLOSING_SECONDS)

    async def _ask(self, lane: _Lane, query: Callable[[Connection], _Result]) -> _Result:
        """In a task of its own, since even cancelling a query waits for a stalled database."""
        if lane.is_stalled and lane.waiting:
            # One caller at a time finds out whether it is back.
            raise self._failure(TimeoutError())
        asking = self._background.run(self._when_prepared(lane, query))
        # It outlasts a caller who goes, since cancelling it would cost its connection.
        countdown = Countdown(_PATIENCE_SECONDS, asking.cancel)
        asking.add_done_callback(lambda _: countdown.cancel())
        lane.waiting += 1
        try:
            async with patience(_PATIENCE_SECONDS):
                await asyncio.wait([asking])
            if asking.cancelled():
                raise TimeoutError
        except TimeoutError as error:
            lane.is_stalled = True
            raise self._failure(error) from None
        finally:
            lane.waiting -= 1
        lane.is_stalled = False
        return asking.result()

    async def _when_prepared(self, lane: _Lane, query: Callable[[Connection], _Result]) -> _Result:
        if obstacle := await asyncio.shield(preparing := self._prepare()):
            raise self._failure(obstacle)
        try:
            return await self._run(lane, query)
        except (*FAILURES, NotAsItWas) as error:
            if self._preparing is preparing:
                self._preparing = None
            raise self._failure(error) from None

    async def _run(self, lane: _Lane, query: Callable[[Connection], _Result]) -> _Result:
        async with lane.connection() as connection:
            if query is _look or not connection.info.get("is_checked"):
                await self._guard.check(connection)
                connection.info["is_checked"] = True
            result = await connection.run_sync(query)
            if lane is self._known.reading:
                return result
            count = await connection.run_sync(self._guard.before_commit)
        self._guard.after_commit(count)
        return result

    def _prepare(self) -> asyncio.Task[BaseException | None]:
        """Callers share one attempt, which gives its error. After an error there is another."""
        if self._preparing is None or (self._preparing.done() and self._preparing.result()):
            self._preparing = self._background.run(_error_of(self._guard.prepare(self._known)))
        return self._preparing

    def _failure(self, error: BaseException) -> Unavailable:
        metrics.DATABASE_ERRORS.inc()
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _WARNING_INTERVAL_SECONDS
            log.warning("the database failed", error=describe(error))
        return Unavailable(
            "database_unavailable",
            "The service cannot use its database at the moment. Play goes on. Try again shortly.",
        )


def _look(connection: Connection) -> None:
    """The query that only has its connection checked."""


async def _error_of(work: Coroutine[Any, Any, None]) -> BaseException | None:
    try:
        await work
    except (*FAILURES, CannotStart, Unavailable, ValueError) as error:
        return error
    return None
