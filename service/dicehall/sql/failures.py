"""How a call to the database can fail, and which failures pass by themselves."""

import re
import sqlite3
import ssl

import asyncpg
from sqlalchemy import URL
from sqlalchemy.exc import SQLAlchemyError

FAILURES = (
    SQLAlchemyError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    sqlite3.Error,
    OSError,
)
# A lost connection, a clash with another transaction, too little room, and a restart.
_PASSING_CLASSES = ("08", "40", "53", "57")
_PASSING_IN_SQLITE = ("SQLITE_BUSY", "SQLITE_FULL", "SQLITE_IOERR")
_PASSING_IN_TLS = (ssl.SSLEOFError, ssl.SSLSyscallError, ssl.SSLZeroReturnError)
# Only their words tell these from a lost connection: PgBouncer has one code for every refusal.
_REFUSALS = re.compile(
    "SSL upgrade|SSL required|authentication failed|login rejected|no such (database|user)"
    "|unsupported startup parameter"
)


def may_pass(url: URL, error: BaseException) -> bool:
    """False if the operator has something to put right."""
    cause = _cause_of(error)
    if isinstance(cause, TimeoutError):
        return True
    if url.drivername == "sqlite":
        return getattr(cause, "sqlite_errorname", "").startswith(_PASSING_IN_SQLITE)
    if _REFUSALS.search(str(cause)):
        return False
    if isinstance(cause, ssl.SSLError):
        return isinstance(cause, _PASSING_IN_TLS)
    if isinstance(cause, OSError) or is_read_only(cause):
        return True
    return (getattr(cause, "sqlstate", None) or "").startswith(_PASSING_CLASSES)


def is_read_only(error: BaseException) -> bool:
    return isinstance(_cause_of(error), asyncpg.ReadOnlySQLTransactionError)


def describe(error: BaseException) -> str:
    """Only the first line, since the next may quote a row."""
    return str(_cause_of(error)).partition("\n")[0].rstrip(".") or "no answer in time"


def _cause_of(error: BaseException) -> BaseException:
    return getattr(error, "driver_exception", None) or error
