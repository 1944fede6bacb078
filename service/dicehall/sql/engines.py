"""What differs between SQLite and PostgreSQL."""

from functools import partial
from pathlib import Path
from typing import Any

import asyncpg
from sqlalchemy import URL, Connection, Table, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine
from sqlalchemy.sql.dml import Insert

_SQLITE_SETTINGS = (
    "busy_timeout = 2500",
    # Only two or three games would fit the usual page, and leave much of it empty.
    "page_size = 16384",
    "journal_mode = WAL",
    # A game leaves Redis as soon as it is committed here.
    "synchronous = FULL",
    "foreign_keys = ON",
    "secure_delete = ON",
)


def engine_for(url: URL, connections: int, **options: Any) -> AsyncEngine:
    options |= {"pool_size": connections, "max_overflow": 0, "hide_parameters": True}
    if url.drivername == "postgresql":
        # asyncpg reads a URL as PostgreSQL's own tools do, `sslmode` and all.
        connect = partial(asyncpg.connect, url.render_as_string(hide_password=False))
        return create_async_engine(
            "postgresql+asyncpg://", async_creator=connect, pool_pre_ping=True, **options
        )
    engine = create_async_engine(url.set(drivername="sqlite+aiosqlite"), **options)
    event.listen(engine.sync_engine, "do_connect", partial(_create_privately, str(url.database)))
    event.listen(engine.sync_engine, "connect", _set_up_sqlite)
    return engine


def begin_writing(connection: Connection) -> None:
    if connection.dialect.name == "sqlite":
        # A transaction that has read first could not wait for the lock.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        # A node that hangs must not keep rows locked.
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '10s'")


def insert_if_new(connection: Connection, table: Table) -> Insert:
    if connection.dialect.name == "sqlite":
        return sqlite.insert(table).on_conflict_do_nothing()
    return postgresql.insert(table).on_conflict_do_nothing()


def _create_privately(path: str, *_: object) -> None:
    """Closing any descriptor of an open database would drop this process's locks on it."""
    if not Path(path).exists():
        Path(path).touch(0o600)


def _set_up_sqlite(connection: Any, _: object) -> None:
    cursor = connection.cursor()
    for setting in _SQLITE_SETTINGS:
        cursor.execute(f"PRAGMA {setting}")
    cursor.close()
