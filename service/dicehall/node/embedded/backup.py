"""Copying a data folder while its service runs, without what has been deleted from it."""

import os
import re
import shutil
import sqlite3
import tempfile
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import redis

from dicehall.common.errors import CannotStart
from dicehall.common.settings import database_file_in

from .files import MANIFEST, require_data
from .scrubbing import STAMP, rewrite_append_only_file
from .server import answering_url, embedded_redis

_LISTED_FILE = re.compile(r"file (\S+) seq [0-9]+ type [bi]")
_TRIES = 5


def back_up(data_dir: Path, target: Path) -> str:
    """Says what it copied. The target appears only once it is whole, and is private."""
    require_data(data_dir)
    database = database_file_in(data_dir)
    try:
        if target.exists() and (target.is_file() or any(target.iterdir())):
            raise CannotStart(f"{target} exists already. Name a new folder.")
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=target.parent) as scratch:
            (draft := Path(scratch, "draft")).mkdir(0o700)
            # Redis first: a game that leaves it meanwhile is then in the database.
            _copy_redis(data_dir, draft)
            (draft / STAMP).touch(0o600)
            if database.exists():
                _copy_sqlite(database, database_file_in(draft))
            os.sync()
            draft.rename(target)
    except (OSError, sqlite3.Error, redis.RedisError) as error:
        raise CannotStart(f"Cannot back up to {target}: {error}.") from None
    return "Redis and the database" if database.exists() else "Redis, which has no database here,"


def _copy_redis(data_dir: Path, draft: Path) -> None:
    """A running server does the rewriting, since a second would need as much memory again."""
    if url := answering_url(data_dir):
        rewrite_append_only_file(url)
        _copy_append_only_file(data_dir, draft)
        return
    _copy_append_only_file(data_dir, draft)
    with embedded_redis(draft, for_service=False) as url:
        rewrite_append_only_file(url)
    for path in draft.iterdir():
        if path.is_file():
            path.unlink()


def _copy_append_only_file(data_dir: Path, draft: Path) -> None:
    """Redis only appends to its files, and one that it replaces can be read on once it is open."""
    manifest, copy = data_dir / MANIFEST, draft / MANIFEST
    copy.parent.mkdir(0o700)
    for _ in range(_TRIES):
        listing = manifest.read_text()
        with ExitStack() as stack, suppress(FileNotFoundError):
            names = _LISTED_FILE.findall(listing)
            files = [stack.enter_context(manifest.with_name(name).open("rb")) for name in names]
            for name, file in zip(names, files, strict=True):
                with copy.with_name(name).open("wb") as output:
                    shutil.copyfileobj(file, output)
            copy.write_text(listing)
            return
    raise CannotStart(f"A file that {manifest} lists is missing.")


def _copy_sqlite(source: Path, copy: Path) -> None:
    """Row by row, since a page may hold remains of deleted ones."""
    copy.touch(0o600)
    with closing(sqlite3.connect(source)) as live:
        live.execute("VACUUM INTO ?", [str(copy)])
