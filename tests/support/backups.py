"""Taking either store back to an earlier time, as an operator's restore does."""

import contextlib
import sqlite3

from tests.support.databases import Sqlite


def back_up_redis(server):
    """A function that restores it, by a restart on the dump."""
    server.client.save()
    dump = (server.folder / "dump.rdb").read_bytes()

    def restore():
        server.kill()
        for path in (files := server.folder / "appendonlydir").iterdir():
            path.unlink()
        files.rmdir()
        (server.folder / "appendonly.aof").write_bytes(dump)
        server.start()

    return restore


def back_up_database(database):
    """A function that restores it. Nodes may run on meanwhile."""
    if isinstance(database, Sqlite):
        copy = sqlite3.connect(":memory:", check_same_thread=False)
        with contextlib.closing(sqlite3.connect(database.path, timeout=10)) as live:
            live.backup(copy)

        def restore_sqlite():
            with contextlib.closing(sqlite3.connect(database.path, timeout=10)) as live:
                copy.backup(live)

        return restore_sqlite

    dump, server = database.dump(), database.server

    def restore_postgresql():
        (restored := server.new_database()).load(dump)
        ask = server.database("postgres").ask
        ask(f"DROP DATABASE {database.name} WITH (FORCE)")
        ask(f"ALTER DATABASE {restored.name} RENAME TO {database.name}")

    return restore_postgresql
