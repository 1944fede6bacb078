"""Connecting to a SQLite file, which several processes may share."""

import os
import sqlite3
import time
from pathlib import Path
from typing import Any

from sqlalchemy import URL
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from dicehall.common.errors import CannotStart

_BUSY_SECONDS = 2.5
_SETTINGS = (
    # Only two or three games would fit the usual page, and leave much of it empty.
    "page_size = 16384",
    "journal_mode = WAL",
    # A game leaves Redis as soon as it is committed here.
    "synchronous = FULL",
    "foreign_keys = ON",
    "secure_delete = ON",
)


def sqlite_engine(url: URL, **options: Any) -> AsyncEngine:
    if sqlite3.sqlite_version_info < (3, 35):
        raise CannotStart(
            f"This Python has SQLite {sqlite3.sqlite_version}, and 3.35 or later is needed. "
            "Upgrade it, or give --database-url for PostgreSQL."
        )
    arguments = {"factory": _Connection, "timeout": _BUSY_SECONDS}
    return create_async_engine(
        url.set(drivername="sqlite+aiosqlite"), connect_args=arguments, **options
    )


def commit_lock_of(database: Path) -> Path:
    return Path(f"{database.resolve()}-lock")


class _Connection(sqlite3.Connection):
    """Its methods run in a thread of its own."""

    def __init__(self, path: str, **options: Any) -> None:
        # Closing any descriptor of an open database would drop this process's locks on it.
        if not Path(path).exists():
            Path(path).touch(0o600)
        super().__init__(path, **options)
        self._lock_path = commit_lock_of(Path(path))
        for setting in _SETTINGS:
            self.execute(f"PRAGMA {setting}").close()

    def commit(self) -> None:
        """One at a time, together with the checkpoint that SQLite makes after letting writers in.

        Before 3.51.3, a commit that resets the log during another's checkpoint can be lost.
        """
        if not self.in_transaction:
            return
        try:
            with open(self._lock_path, "a", opener=_open_privately) as lock:
                _wait_for(lock.fileno())
                super().commit()
        except OSError:
            self.rollback()
            raise


def _open_privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _wait_for(lock: int) -> None:
    # Here, so that the commands which need no SQLite run on Windows.
    import fcntl

    deadline = time.monotonic() + _BUSY_SECONDS
    while time.monotonic() < deadline:
        try:
            return fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            time.sleep(0.002)
    raise TimeoutError
