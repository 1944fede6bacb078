"""Copying a data folder while its service runs."""

import os
import re
import shutil
import sqlite3
import tempfile
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from dicehall.common.errors import CannotStart
from dicehall.common.settings import database_file_in

_MANIFEST = Path("appendonlydir", "appendonly.aof.manifest")
_LISTED_FILE = re.compile(r"file (\S+) seq [0-9]+ type [bi]")
_TRIES = 5


def back_up(data_dir: Path, target: Path) -> str:
    """Says what it copied. The target appears only once it is whole, and is private."""
    if not (data_dir / _MANIFEST).exists():
        raise CannotStart(f"No service has kept data in {data_dir}. Give its --data-dir.")
    database = database_file_in(data_dir)
    try:
        if target.exists() and (target.is_file() or any(target.iterdir())):
            raise CannotStart(f"{target} exists already. Name a new folder.")
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=target.parent) as scratch:
            (draft := Path(scratch, "draft")).mkdir(0o700)
            # Redis first: a game that leaves it meanwhile is then in the database.
            _copy_redis(data_dir, draft)
            if database.exists():
                _copy_sqlite(database, database_file_in(draft))
            os.sync()
            draft.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise CannotStart(f"Cannot back up to {target}: {error}.") from None
    return "Redis and the database" if database.exists() else "Redis, which has no database here,"


def _copy_redis(data_dir: Path, draft: Path) -> None:
    """Redis only appends to its files, and one that it replaces can be read on once it is open."""
    manifest, copy = data_dir / _MANIFEST, draft / _MANIFEST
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
    copy.touch(0o600)
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(copy)) as output:
        live.backup(output)
