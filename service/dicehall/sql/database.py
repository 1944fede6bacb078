"""Asking the database, without ever waiting long for it.

A *query* is a plain function whose first parameter is a connection.
"""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable, Coroutine
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection
from sqlalchemy.ext.asyncio import AsyncEngine

from dicehall.common import metrics
from dicehall.common.background import Background
from dicehall.common.errors import CannotStart, Unavailable
from dicehall.common.logs import log
from dicehall.storage.patience import Countdown, patience
from dicehall_engine.errors import Refusal

from . import schema
from .engines import begin_writing, engine_for
from .failures import FAILURES, describe, may_pass
from .urls import place_of, read_url

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
_Query = Callable[Concatenate[Connection, _Arguments], _Result]

# With the wait at a gate, a caller hears within 5 seconds.
_PATIENCE_SECONDS = 3
_MIGRATION_SECONDS = 60
_CLOSING_SECONDS = 1
_WARNING_INTERVAL_SECONDS = 5

# It would log a traceback for each connection that an outage breaks.
logging.getLogger("sqlalchemy.pool").setLevel(logging.CRITICAL)


class _Lane:
    """Connections for reading, or for writing. One may be stalled while the other is not."""

    def __init__(self, engine: AsyncEngine, begin: Callable[[Connection], None]) -> None:
        self.engine = engine
        self.is_stalled = False
        self.waiting = 0
        self._begin = begin

    async def run(self, query: Callable[[Connection], _Result]) -> _Result:
        async with self.engine.begin() as connection:
            await connection.run_sync(self._begin)
            return await connection.run_sync(query)


class Database:
    def __init__(self, url: str) -> None:
        self._url = read_url(url)
        reading = engine_for(self._url, connections=3, isolation_level="AUTOCOMMIT")
        self._reading = _Lane(reading, lambda connection: None)
        self._writing = _Lane(engine_for(self._url, connections=1), begin_writing)
        self._background = Background(expected=Refusal)
        self._preparing: asyncio.Task[BaseException | None] | None = None
        self._quiet_until = 0.0

    async def inspect(self) -> list[str]:
        """Warnings for the operator. Raises if this database cannot be used, now or later."""
        preparing = self._prepare()
        await asyncio.wait([preparing], timeout=_PATIENCE_SECONDS)
        error = preparing.result() if preparing.done() else TimeoutError()
        if error is None:
            return []
        if isinstance(error, CannotStart):
            raise error
        trouble = f"Cannot use the database at {place_of(self._url)}: {describe(error)}."
        if not may_pass(self._url, error):
            raise CannotStart(trouble)
        return [f"{trouble} Games will wait in Redis."]

    async def read(
        self,
        query: _Query[_Arguments, _Result],
        *arguments: _Arguments.args,
        **named: _Arguments.kwargs,
    ) -> _Result:
        """Each statement stands alone."""
        return await self._ask(self._reading, lambda each: query(each, *arguments, **named))

    async def write(
        self,
        query: _Query[_Arguments, _Result],
        *arguments: _Arguments.args,
        **named: _Arguments.kwargs,
    ) -> _Result:
        """In one transaction. If it fails, it may have been committed all the same."""
        return await self._ask(self._writing, lambda each: query(each, *arguments, **named))

    async def close(self) -> None:
        # SQLite's queries always end by themselves, and one that is cancelled twice never does.
        seconds = 2 * _PATIENCE_SECONDS if self._url.drivername == "sqlite" else 0

        async def dispose() -> None:
            await self._background.stop(patience=seconds)
            for lane in (self._reading, self._writing):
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
        if obstacle := await asyncio.shield(self._prepare()):
            raise self._failure(obstacle)
        try:
            return await lane.run(query)
        except FAILURES as error:
            raise self._failure(error) from None

    def _prepare(self) -> asyncio.Task[BaseException | None]:
        """Callers share one attempt, which gives its error. After an error there is another."""
        if self._preparing is None or (self._preparing.done() and self._preparing.result()):
            self._preparing = self._background.run(_error_of(self._migrate()))
        return self._preparing

    async def _migrate(self) -> None:
        async with patience(_PATIENCE_SECONDS):
            is_current = await self._reading.run(schema.is_current)
        if not is_current:
            async with patience(_MIGRATION_SECONDS):
                await self._writing.run(schema.migrate)

    def _failure(self, error: BaseException) -> Unavailable:
        metrics.DATABASE_ERRORS.inc()
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _WARNING_INTERVAL_SECONDS
            log.warning("the database failed", error=describe(error))
        return Unavailable(
            "database_unavailable",
            "The service cannot use its database at the moment. Play goes on. Try again shortly.",
        )


async def _error_of(work: Coroutine[Any, Any, None]) -> BaseException | None:
    try:
        await work
    except (*FAILURES, CannotStart, ValueError) as error:
        return error
    return None
