"""All of the service's tables in one database, whatever they mean, for copying them to another.

Unlike a node, this waits for as long as the database takes.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from typing import Any, TypeVar

import msgspec
from sqlalchemy import (
    JSON,
    Connection,
    Table,
    Text,
    cast,
    column,
    delete,
    func,
    insert,
    inspect,
    literal,
    select,
    table,
)
from sqlalchemy.dialects.postgresql import REGCLASS
from sqlalchemy.ext.asyncio import AsyncConnection

from dicehall.common.errors import CannotStart
from dicehall.common.progress import showing_progress

from . import identity, schema
from .engines import engine_for
from .failures import FAILURES, describe
from .urls import place_of, read_url

_Result = TypeVar("_Result")
_Rows = Sequence[Sequence[Any]]

_ROWS_AT_ONCE = 2000
_SQLITE_CACHE_KIB = 32 * 1024
_SQLITE_COUNTERS = table("sqlite_sequence", column("name"), column("seq"))

_encode = msgspec.msgpack.Encoder().encode


class Contents:
    def __init__(self, url: str) -> None:
        self.url = url
        self.place = place_of(read_url(url))
        self._engine = engine_for(read_url(url), connections=1)
        self._is_sqlite = self._engine.dialect.name == "sqlite"

    async def close(self) -> None:
        await self._engine.dispose()

    async def run(self, query: Callable[..., _Result], *arguments: Any) -> _Result:
        async with self._transaction() as connection:
            return await connection.run_sync(query, *arguments)

    async def migrate(self) -> None:
        async with self._transaction() as connection:
            if self._is_sqlite:
                # Its driver begins no transaction for a change to the schema.
                await connection.exec_driver_sql("BEGIN IMMEDIATE")
            await connection.run_sync(schema.migrate)

    async def undeclared_tables(self) -> list[str]:
        names = await self.run(lambda connection: inspect(connection).get_table_names())
        return sorted(set(names) - {*schema.metadata.tables, schema.VERSION_TABLE})

    async def holds_more_than(self, blank: "Contents") -> bool:
        """`blank` is a database that has only been migrated. This one may be in any format."""
        names = await self.run(lambda connection: inspect(connection).get_table_names())
        for each in (each for each in _tables() if each.name in names):
            beyond = select(literal(1)).select_from(each).offset(await blank._count(each)).limit(1)
            if await self.run(Connection.scalar, beyond):
                return True
        return False

    async def clear(self) -> None:
        # Without its write counts, a node could not read that this is half of a copy.
        doomed = [each for each in reversed(_tables()) if each is not identity.write_counts]
        async with self._transaction() as connection:
            if self._is_sqlite:
                for each in doomed:
                    await connection.execute(delete(each))
            else:
                names = map(connection.dialect.identifier_preparer.format_table, doomed)
                await connection.exec_driver_sql(f"TRUNCATE {', '.join(names)}")

    async def copy_to(self, target: "Contents") -> None:
        for each in _tables():
            counter = await self.run(_read_counter, each)
            with showing_progress(f"Copying {each.name}", await self._count(each)) as progress:
                async with target._transaction() as writing, self._reading(each, True) as parts:
                    await writing.execute(delete(each))
                    async for rows in parts:
                        with target._explaining_failure():
                            await _add(writing, each, rows)
                        progress.add(len(rows))
                    with target._explaining_failure():
                        await writing.run_sync(_finish, each, counter)

    async def differences(self, other: "Contents") -> AsyncIterator[str]:
        """The tables whose rows are not the same in both."""
        with showing_progress("Comparing tables", len(_tables())) as progress:
            for each in _tables():
                ours, theirs = await asyncio.gather(self._digest(each), other._digest(each))
                if ours != theirs:
                    yield each.name
                progress.add(1)

    async def _count(self, counted: Table) -> int:
        return await self.run(Connection.scalar, select(func.count()).select_from(counted)) or 0

    async def _digest(self, digested: Table) -> int:
        """It ignores the rows' order, since databases sort text differently."""
        digest = 0
        async with self._reading(digested, False) as parts:
            async for rows in parts:
                digest += sum(map(hash, map(_encode, map(tuple, rows))))
        return digest

    @contextlib.asynccontextmanager
    async def _reading(self, read: Table, in_order: bool) -> AsyncIterator[AsyncIterator[_Rows]]:
        """JSON stays text, in which a null differs from no value."""
        query = select(*(cast(c, Text) if isinstance(c.type, JSON) else c for c in read.columns))
        # An index is built far more quickly from rows that come in its order.
        query = query.order_by(*read.primary_key) if in_order else query
        streaming = query.execution_options(yield_per=_ROWS_AT_ONCE)
        async with self._transaction() as connection, connection.stream(streaming) as result:
            yield result.partitions()

    @contextlib.asynccontextmanager
    async def _transaction(self) -> AsyncIterator[AsyncConnection]:
        with self._explaining_failure():
            async with self._engine.begin() as connection:
                if self._is_sqlite:
                    await connection.exec_driver_sql(f"PRAGMA cache_size = -{_SQLITE_CACHE_KIB}")
                else:
                    for limit in ("statement_timeout", "idle_in_transaction_session_timeout"):
                        await connection.exec_driver_sql(f"SET LOCAL {limit} = 0")
                yield connection

    @contextlib.contextmanager
    def _explaining_failure(self) -> Iterator[None]:
        try:
            yield
        except (*FAILURES, OverflowError) as error:
            trouble = f"Cannot use the database at {self.place}: {describe(error)}."
            raise CannotStart(trouble) from None


def _tables() -> list[Table]:
    """Each after those that it refers to. A database keeps its own identity."""
    return [each for each in schema.metadata.sorted_tables if each is not schema.identity]


async def _add(connection: AsyncConnection, to: Table, rows: _Rows) -> None:
    """Through the driver, which takes a fraction of the time that SQLAlchemy would."""
    dialect, columns = connection.dialect, list(zip(*rows, strict=True))
    for number, each in enumerate(to.columns):
        convert = each.type.dialect_impl(dialect).bind_processor(dialect)
        if convert and not isinstance(each.type, JSON):
            columns[number] = tuple(map(convert, columns[number]))
    records, names = list(zip(*columns, strict=True)), [each.name for each in to.columns]
    if dialect.name == "sqlite":
        await connection.exec_driver_sql(str(insert(to).compile(dialect=dialect)), records)
    else:
        driver: Any = (await connection.get_raw_connection()).driver_connection
        await driver.copy_records_to_table(to.name, records=records, columns=names)


def _read_counter(connection: Connection, numbered: Table) -> int:
    """The last number that the table gave out. Its row may be gone, and yet be referred to."""
    if (number := numbered.autoincrement_column) is None:
        return 0
    last = None
    if connection.dialect.name == "postgresql":
        sequence = func.pg_get_serial_sequence(numbered.name, number.name)
        last = connection.scalar(select(func.pg_sequence_last_value(sequence.cast(REGCLASS))))
    elif numbered.dialect_options["sqlite"]["autoincrement"]:
        last = connection.scalar(select(_SQLITE_COUNTERS.c.seq).filter_by(name=numbered.name))
    return max(last or 0, connection.scalar(select(func.max(number))) or 0)


def _finish(connection: Connection, filled: Table, counter: int) -> None:
    """Set its counter, and have PostgreSQL plan its queries for what it now holds."""
    if connection.dialect.name == "postgresql":
        if counter and (number := filled.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(filled.name, number.name)
            connection.execute(select(func.setval(sequence.cast(REGCLASS), schema.big(counter))))
        name = connection.dialect.identifier_preparer.format_table(filled)
        connection.exec_driver_sql(f"ANALYZE {name}")
    elif filled.dialect_options["sqlite"]["autoincrement"]:
        connection.execute(delete(_SQLITE_COUNTERS).filter_by(name=filled.name))
        connection.execute(insert(_SQLITE_COUNTERS).values(name=filled.name, seq=counter))
