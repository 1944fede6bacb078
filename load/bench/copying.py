"""Moving a hall from the embedded stores to Redis and PostgreSQL, and its database back."""

import asyncio
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from dicehall.common import ids
from dicehall.common.settings import database_file_in, database_url_in
from dicehall.node.embedded.address import running_url
from tests.support.databases import Sqlite
from tests.support.processes import RedisServer

from ..servers import cpu_of, dicehall
from .games import Store, empty_store
from .history import fill, sign_up

_GAMES_FOR_EACH_PLAYER = 10


async def copying(runs: int) -> None:
    """GAMES in the environment is how many there are. It is measured once."""
    size = int(os.environ.get("GAMES", 1_000_000))
    players = [ids.new_id() for _ in range(size // _GAMES_FOR_EACH_PLAYER)]
    with (
        tempfile.TemporaryDirectory(prefix="dicehall-load-") as scratch,
        RedisServer(Path(scratch, "redis"), "appendfsync always") as redis,
        empty_store("PostgreSQL") as postgresql,
        empty_store("SQLite") as sqlite,
    ):
        folder = Path(scratch, "data")
        with dicehall("--data-dir", str(folder)):
            source = Store(database_url_in(folder), folder)
            await fill(source, size, ids.new_id(), ids.new_id(), players)
            await sign_up(running_url(folder), source, players)

        def stores_cpu() -> float:
            return postgresql.cpu_seconds() + cpu_of(psutil.Process(redis.process.pid))

        there = "--data-dir", str(folder), "--to-redis-url", redis.url
        back = "--redis-url", redis.url, "--database-url", postgresql.url
        for name, flags in (
            ("to Redis and PostgreSQL", (*there, "--to-database-url", postgresql.url)),
            ("back to SQLite", (*back, "--to-database-url", sqlite.url)),
        ):
            began, before = time.perf_counter(), stores_cpu()
            cpu, most = await _copy(*flags)
            print(
                f"{size} games and {len(players)} players {name}: "
                f"{time.perf_counter() - began:.0f} s, in at most {most / 2**20:.0f} MiB; "
                f"CPU {cpu:.0f} s, and {stores_cpu() - before:.0f} s in Redis and PostgreSQL"
            )
        if (arrived := Sqlite(sqlite.folder / "history.sqlite").count("games")) != size:
            raise RuntimeError(f"{arrived} games arrived.")
        began = time.perf_counter()
        Sqlite(database_file_in(folder)).load("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
        print(f"Rebuilding the SQLite file after an erasure: {time.perf_counter() - began:.0f} s")


async def _copy(*flags: str) -> tuple[float, int]:
    """The command's CPU seconds, with any embedded server's, and its own greatest size."""
    command = [sys.executable, "-m", "dicehall", "admin", "copy", *flags]
    process, most = psutil.Popen(command, stdout=subprocess.DEVNULL), 0
    while process.status() != psutil.STATUS_ZOMBIE:
        most = max(most, process.memory_info().rss)
        await asyncio.sleep(0.05)
    cpu = cpu_of(process)
    if process.wait():
        raise RuntimeError("The copy failed.")
    return cpu, most
