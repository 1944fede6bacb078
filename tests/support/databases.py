"""Real databases: a SQLite file, and PostgreSQL on loopback."""

import asyncio
import contextlib
import hashlib
import hmac
import itertools
import os
import pwd
import shutil
import signal
import sqlite3
import subprocess
import tempfile
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import quote

import asyncpg
import psutil
import pytest

from dicehall.app import features  # noqa: F401 (Each feature adds its tables.)
from dicehall.sql.schema import metadata
from tests.support.processes import Process, eventually, require_program, run

PASSWORD = "p@ss/w:rd?"

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
"""For a test whose queries are all run on PostgreSQL by other tests."""


class _Database:
    @property
    def flags(self):
        return "--database-url", self.url

    def count(self, table):
        return self.ask(f"SELECT count(*) FROM {table}")[0][0]

    def text(self):
        """All that is kept, but for games' compressed events and the notes of erasures."""
        tables = metadata.tables.keys() - {"bodies", "notes", "daily_key"}
        return str([self.ask(f"SELECT * FROM {table}") for table in tables])


class Sqlite(_Database):
    def __init__(self, path):
        self.path, self.url = path, f"sqlite:///{path}"

    def ask(self, statement):
        with contextlib.closing(sqlite3.connect(self.path, timeout=10)) as connection, connection:
            return connection.execute(statement).fetchall()

    def dump(self):
        with contextlib.closing(sqlite3.connect(self.path)) as connection:
            return "\n".join(connection.iterdump())

    def load(self, dump):
        with contextlib.closing(sqlite3.connect(self.path)) as connection:
            connection.executescript(dump)

    @contextlib.contextmanager
    def stalled(self):
        with contextlib.closing(sqlite3.connect(self.path, timeout=10)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield


class PostgresDatabase(_Database):
    def __init__(self, server, name):
        self.server, self.name = server, name
        self.url = (
            f"postgresql://dicehall:{quote(PASSWORD, safe='')}@127.0.0.1:{server.port}/{name}"
        )

    def ask(self, statement):
        async def ask():
            connection = await asyncpg.connect(self.url, statement_cache_size=0)
            try:
                return list(map(tuple, await connection.fetch(statement)))
            finally:
                await connection.close()

        # The caller's own thread may have an event loop.
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(asyncio.run, ask()).result()

    def dump(self):
        lines = run(postgres_program("pg_dump"), "--no-owner", self.url).stdout.splitlines()
        # Only the latest releases of psql know these.
        return "\n".join(each for each in lines if not each.startswith(("\\restr", "\\unrestr")))

    def load(self, dump):
        run(postgres_program("psql"), "--set", "ON_ERROR_STOP=1", self.url, input=dump)


def _quick_verifier(password):
    """As PostgreSQL stores it, but hashed once. The usual 4,096 times are most of a connection."""
    salt = os.urandom(16)
    salted = hashlib.pbkdf2_hmac("sha256", password.encode(), salt, 1)
    client, server = (hmac.digest(salted, key, "sha256") for key in (b"Client Key", b"Server Key"))
    parts = salt, hashlib.sha256(client).digest(), server
    return "SCRAM-SHA-256$1:{}${}:{}".format(*(b64encode(part).decode() for part in parts))


def postgres_program(name):
    """Debian keeps the server's programs off the PATH."""
    found = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    return found[-1] if found else require_program(name)


class _Unprivileged(Process):
    """It refuses to run as root, and nobody else can enter pytest's folders."""

    def __init__(self, folder):
        super().__init__(folder)
        owner = pwd.getpwnam("nobody") if os.geteuid() == 0 else pwd.getpwuid(os.geteuid())
        self._as_owner = {"user": owner.pw_uid, "group": owner.pw_gid} if os.geteuid() == 0 else {}
        self.home = Path(tempfile.mkdtemp(prefix="dicehall-postgres-"))
        shutil.chown(self.home, owner.pw_uid)

    def spawn(self):
        with self.output_path.open("ab") as output:
            self.process = subprocess.Popen(
                list(map(str, self.command)), cwd=self.home, stderr=output, **self._as_owner
            )
        return self

    def __exit__(self, *_):
        self.stop(signal.SIGQUIT)
        shutil.rmtree(self.home)


class PgBouncer(_Unprivileged):
    """In transaction mode. It has few server connections, which callers get by turns."""

    def __init__(self, folder, server):
        super().__init__(folder)
        (self.home / "users").write_text(f'"dicehall" "{PASSWORD}"\n')
        settings = [
            "[databases]",
            f"* = host=127.0.0.1 port={server.port}",
            "[pgbouncer]",
            "listen_addr = 127.0.0.1",
            f"listen_port = {self.port}",
            "unix_socket_dir =",
            "auth_type = scram-sha-256",
            "auth_file = users",
            "pool_mode = transaction",
            "default_pool_size = 3",
            "server_round_robin = 1",
            "server_login_retry = 1",
        ]
        (self.home / "pgbouncer.ini").write_text("\n".join(settings))
        self.command = [require_program("pgbouncer"), "pgbouncer.ini"]

    def stop(self, number=None):
        # It has nothing to save. In a background job, it would inherit deafness to SIGQUIT.
        return super().stop(signal.SIGKILL)

    def database(self, name):
        return PostgresDatabase(self, name)


class Postgres(_Unprivileged):
    def __init__(self, folder, *settings, standby_of=None, port=None):
        program = postgres_program("postgres")
        super().__init__(folder)
        self.port = port or self.port
        if standby_of:
            source = standby_of.database("postgres").url
            options = "-D data --write-recovery-conf --checkpoint fast --no-sync"
            self._run("pg_basebackup", "-d", source, *options.split())
        else:
            (self.home / "password").write_text(_quick_verifier(PASSWORD))
            options = "-U dicehall -A scram-sha-256 --pwfile password -E UTF8 --no-locale --no-sync"
            self._run("initdb", *options.split(), "data")
        settings = "listen_addresses=127.0.0.1", "unix_socket_directories=", *settings
        self.command = [program, "-D", "data", "-p", self.port]
        self.command += [f"--{setting}" for setting in settings]
        self._names = (f"test{number}" for number in itertools.count())

    def _run(self, program, *arguments):
        run(postgres_program(program), *arguments, cwd=self.home, **self._as_owner)

    def promote(self):
        self._run("pg_ctl", "promote", "-D", "data")

    def set(self, name, value):
        self.database("postgres").ask(f"ALTER SYSTEM SET {name} = '{value}'")
        self.process.send_signal(signal.SIGHUP)
        eventually(lambda: self.database("postgres").ask(f"SHOW {name}") == [(value,)])

    def is_ready(self):
        with contextlib.suppress(OSError, asyncpg.PostgresError):
            return self.database("postgres").ask("SELECT 1")

    def database(self, name):
        return PostgresDatabase(self, name)

    def new_database(self, options=""):
        name = next(self._names)
        self.database("postgres").ask(f"CREATE DATABASE {name} {options}")
        return self.database(name)

    def kill(self):
        """With its children, as a power cut would."""
        if self.process and self.process.poll() is None:
            family = self._signal_all(signal.SIGKILL)
            self.process.wait()
            eventually(lambda: not any(map(_is_alive, family)))

    @contextlib.contextmanager
    def stalled(self):
        self._signal_all(signal.SIGSTOP)
        try:
            yield
        finally:
            self._signal_all(signal.SIGCONT)

    @contextlib.contextmanager
    def full(self):
        """The system refuses its writes. It stops, as it does on a full disk, and is restarted."""
        seen = len(self.output)
        for each in self._family():
            limiting = [require_program("prlimit"), f"--pid={each.pid}", f"--fsize={2**20}"]
            subprocess.run(limiting, capture_output=True, **self._as_owner)
        try:
            yield lambda: "File too large" in self.output[seen:]
        finally:
            self.kill()
            self.start()

    def _family(self):
        with contextlib.suppress(psutil.NoSuchProcess):
            return [server := psutil.Process(self.process.pid), *server.children()]
        return []

    def _signal_all(self, number):
        # First, so that it starts no child that would be missed.
        self.process.send_signal(signal.SIGSTOP)
        for each in reversed(family := self._family()):
            with contextlib.suppress(psutil.NoSuchProcess):
                each.send_signal(number)
        return family


def _is_alive(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
