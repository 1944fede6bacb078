"""Ridding a data folder's files of what has been deleted, such as an erased player's name.

Redis's append-only file has every write since it was last rewritten. SQLite's log has earlier
versions of pages, and even with `secure_delete` a page may keep a copy of a row that was moved.
"""

import fcntl
import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import Any

import redis

from dicehall.common.errors import CannotStart
from dicehall.common.settings import database_file_in
from dicehall.sql.sqlite import commit_lock_of

STAMP = "scrubbed"
"""A file whose time is when the last scrub began."""

_HOUR_SECONDS = 3600
_INTERVAL_SECONDS = 12 * _HOUR_SECONDS
# With the interval, under a day.
_LEFTOVERS_KEPT_SECONDS = 8 * _HOUR_SECONDS
_LEFTOVERS = ("cut-*.aof", "temp-rewriteaof-*.aof")
_POLL_SECONDS = 0.05
_SQLITE_PATIENCE_SECONDS = 0.1
_SQLITE_TRIES = 100


def scrub_if_due(data_dir: Path, url: str) -> None:
    stamp, now = data_dir / STAMP, time.time()
    last = stamp.stat().st_mtime if stamp.exists() else 0
    if abs(now - last) < _INTERVAL_SECONDS:
        return
    for path in (path for pattern in _LEFTOVERS for path in data_dir.glob(pattern)):
        if now - path.stat().st_mtime > _LEFTOVERS_KEPT_SECONDS:
            path.unlink()
    rewrite_append_only_file(url)
    if (database := database_file_in(data_dir)).exists():
        _scrub_sqlite(database, last)
    stamp.touch(0o600)
    os.utime(stamp, (now, now))


def rewrite_append_only_file(url: str) -> None:
    """From what Redis holds now. A rewrite that is under way began with what it held before."""
    with redis.Redis.from_url(url, socket_timeout=60, protocol=2) as client:
        while True:
            _wait_for_rewrite(client)
            try:
                client.bgrewriteaof()
                break
            except redis.ResponseError as error:
                if "in progress" not in str(error):
                    raise
        if not _wait_for_rewrite(client):
            raise CannotStart("Redis could not rewrite its append-only file. Is the disk full?")


def _wait_for_rewrite(client: redis.Redis) -> bool:
    """Tells whether the last one succeeded."""
    while True:
        state: Any = client.info("persistence")
        if not (state["aof_rewrite_in_progress"] or state["aof_rewrite_scheduled"]):
            return bool(state["aof_last_bgrewrite_status"] == "ok")
        time.sleep(_POLL_SECONDS)


def _scrub_sqlite(path: Path, last_scrub: float) -> None:
    """Writes wait while the file is rebuilt, so that is done only after an erasure."""
    # An erasure is noted first, and its rows go afterwards.
    since_ms = 1000 * (last_scrub - _HOUR_SECONDS)
    erasures = "SELECT 1 FROM notes WHERE noted_ms > ? AND kind = 'erasure' LIMIT 1"
    with closing(sqlite3.connect(path, _SQLITE_PATIENCE_SECONDS)) as connection:
        if connection.execute(erasures, [since_ms]).fetchall():
            _between_commits(connection, path, "VACUUM")
        _between_commits(connection, path, "PRAGMA wal_checkpoint(TRUNCATE)")


def _between_commits(connection: sqlite3.Connection, path: Path, statement: str) -> None:
    """Under the lock that every commit takes, which a writer in SQLite's way may be waiting for."""
    (lock_path := commit_lock_of(path)).touch(0o600)
    for _ in range(_SQLITE_TRIES):
        with lock_path.open() as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            try:
                # A checkpoint says that it was kept waiting, where other statements fail.
                if not any(is_busy for is_busy, *_ in connection.execute(statement)):
                    return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorname != "SQLITE_BUSY":
                    raise
        time.sleep(_SQLITE_PATIENCE_SECONDS)
    raise sqlite3.OperationalError("the database is busy")
