"""What differs between SQLite and PostgreSQL."""

import contextlib
from collections.abc import Iterator
from typing import Any

from sqlalchemy import URL, Connection, Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncEngine
from sqlalchemy.sql.dml import Insert

from .postgresql import postgresql_engine
from .sqlite import sqlite_engine

# A node that hangs must not keep rows or tables locked.
_LIMIT_IDLING = "SET LOCAL idle_in_transaction_session_timeout = '10s'"


def engine_for(url: URL, connections: int, **options: Any) -> AsyncEngine:
    make = postgresql_engine if url.drivername == "postgresql" else sqlite_engine
    return make(url, **options, pool_size=connections, max_overflow=0, hide_parameters=True)


def begin_writing(connection: Connection) -> None:
    if connection.dialect.name == "sqlite":
        # A transaction that has read first could not wait for the lock.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql(_LIMIT_IDLING)


@contextlib.contextmanager
def snapshot(connection: Connection) -> Iterator[None]:
    """Within a read, for statements that must all see the same moment."""
    is_sqlite = connection.dialect.name == "sqlite"
    connection.exec_driver_sql("BEGIN" if is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ")
    try:
        if not is_sqlite:
            connection.exec_driver_sql(_LIMIT_IDLING)
        yield
    finally:
        if not connection.invalidated:
            connection.exec_driver_sql("ROLLBACK")


def insert_if_new(connection: Connection, table: Table) -> Insert:
    if connection.dialect.name == "sqlite":
        return sqlite.insert(table).on_conflict_do_nothing()
    return postgresql.insert(table).on_conflict_do_nothing()
