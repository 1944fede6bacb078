"""Databases as they are really hosted: their URLs, poolers, standbys and versions."""

import asyncio
import contextlib
import fcntl
import os
import socket
import sqlite3
from urllib.parse import quote

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import literal, select, text

from dicehall.common.errors import CannotStart, Unavailable
from dicehall.sql import schema
from dicehall.sql.database import Database
from dicehall.sql.engines import begin_writing, engine_for
from dicehall.sql.migrations.versions import format_3
from dicehall.sql.urls import place_of, read_url
from tests.support.databases import PASSWORD, PgBouncer, Postgres, Sqlite
from tests.support.processes import eventually, free_port
from tests.support.proxy import Proxy
from tests.support.topologies import Tls


@pytest.fixture
def connect():
    with asyncio.Runner() as runner, contextlib.ExitStack() as stack:

        class Connected:
            def __init__(self, url):
                self.database, self.run = Database(url), runner.run
                stack.callback(lambda: runner.run(self.database.close()))
                self.warnings = runner.run(self.database.inspect())

            def read(self, statement):
                return runner.run(self.database.read(lambda each: each.scalar(text(statement))))

            def can_write(self):
                change = text("UPDATE identity SET id = id")
                with contextlib.suppress(Unavailable):
                    return runner.run(self.database.write(lambda c: c.execute(change).rowcount))

        yield Connected


@pytest.fixture(scope="module")
def secure(tmp_path_factory):
    folder = tmp_path_factory.mktemp("secure")
    server, tls = Postgres(folder, "ssl=on"), Tls(folder)
    for name, source in (("server.crt", tls.certificate), ("server.key", folder / "key.pem")):
        (copy := server.home / "data" / name).touch(0o600)
        copy.write_bytes(source.read_bytes())
        os.chown(copy, server.home.stat().st_uid, -1)
    with server:
        server.certificate, server.url = tls.certificate, server.new_database().url
        yield server


def at(database, hosts):
    return database.url.replace(f"127.0.0.1:{database.server.port}", hosts)


def in_transaction(url, query):
    """Without the migration that a node would make first."""

    async def ask():
        engine = engine_for(read_url(url), connections=1)
        try:
            async with engine.begin() as connection:
                await connection.run_sync(begin_writing)
                return await connection.run_sync(query)
        finally:
            await engine.dispose()

    return asyncio.run(ask())


@pytest.mark.parametrize(
    ("query", "is_encrypted"),
    [
        ("sslmode=require&channel_binding=require&connect_timeout=10", True),
        ("ssl=true", True),
        ("ssl=require", True),
        ("ssl=false", False),
        ("sslmode=no-verify", True),
        ("sslmode=disable&gssencmode=disable&target_session_attrs=any", False),
        ("sslmode=require&keepalives=1&keepalives_idle=30&tcp_user_timeout=9000&sslsni=1", True),
        ("schema=public&pgbouncer=true&connection_limit=1&pool_timeout=20", True),
        ("options=-c%20statement_timeout%3D9000&application_name=hall", True),
    ],
)
def test_parameters_that_hosts_hand_out(query, is_encrypted, secure, connect):
    ours = connect(f"{secure.url}?{query}")
    assert eventually(ours.can_write)
    assert ours.read("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()") is is_encrypted


def test_a_named_authority_vouches_for_the_server(secure, connect, tmp_path):
    url = secure.url.replace("postgresql:", "postgres:") + "?sslmode=verify-full&sslrootcert="
    assert eventually(connect(f"{url}{secure.certificate}").can_write)
    with pytest.raises(CannotStart, match="certificate verify failed"):
        connect(f"{url}{Tls(tmp_path).certificate}")


def test_the_systems_authorities_vouch_for_the_server(secure, connect, monkeypatch):
    url = f"{secure.url}?sslrootcert=system"
    with pytest.raises(CannotStart, match="certificate verify failed"):
        connect(url)
    monkeypatch.setenv("SSL_CERT_FILE", str(secure.certificate))
    assert eventually(connect(url).can_write)
    assert eventually(connect(f"{url}&sslmode=verify-full").can_write)
    with pytest.raises(CannotStart, match="mismatch"):
        connect(url.replace("127.0.0.1", "localhost"))


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("sslmode=verify-full&sslrootcert=/no/such.pem", "sslrootcert"),
        ("sslmode=require&sslcert=/no/such.pem", "sslcert"),
        ("sslmode=require&sslcrl=/", "sslcrl"),
        pytest.param(f"sslmode=verify-full&sslrootcert={__file__}", "no certificate", id="no PEM"),
        ("sslmode=require&sslrootcert=system", "verify-full"),
        ("gssencmode=require", "gssencmode"),
        ("sslmod=require", "sslmod"),
    ],
)
def test_parameters_that_could_never_work_stop_the_start(query, said, secure, connect):
    with pytest.raises(CannotStart, match=said):
        connect(f"{secure.url}?{query}")


def test_tls_is_not_given_up_when_ssl_asks_for_it(postgres, connect):
    with pytest.raises(CannotStart, match="SSL"):
        connect(f"{postgres.new_database().url}?ssl=true")


def test_a_schema_keeps_our_tables_from_another_programs(postgres, connect):
    database = postgres.new_database()
    database.ask("CREATE TABLE games (title text)")
    database.ask('CREATE SCHEMA "Dice"')
    assert eventually(connect(f"{database.url}?schema=Dice").can_write)
    assert database.count('"Dice".identity') == 1


def test_hosts_that_are_down_or_silent_are_passed_over(postgres, connect):
    database, closed = postgres.new_database(), free_port()
    with socket.create_server(("127.0.0.1", 0)) as silent:
        ports = closed, silent.getsockname()[1], postgres.port
        assert eventually(
            connect(at(database, ",".join(f"127.0.0.1:{n}" for n in ports))).can_write
        )
    url = f"{at(database, '')}?host=127.0.0.1,127.0.0.1&port={closed},{postgres.port}"
    assert eventually(connect(url).can_write)


@pytest.mark.parametrize("hosts", ["a:1,b:2", "a,b", "[::1]:1,b", "a,b:2", "[::1]:5", "a"])
def test_the_operator_is_told_every_host_and_no_password(hosts):
    url = read_url(f"postgres://me:se,cr:et@{hosts}/games?sslmode=require")
    assert (place_of(url), url.password) == (f"postgresql://{hosts}/games", "se,cr:et")


@pytest.mark.parametrize("hosts", ["a:1,b:x", "a:1,b:99999", "a:1,", "top@a,b"])
def test_a_faulty_list_of_hosts_is_refused(hosts):
    with pytest.raises(CannotStart):
        read_url(f"postgres://me:secret@{hosts}/games")


@pytest.mark.slow
def test_writing_resumes_after_an_address_has_led_to_a_standby(launch, postgres, connect):
    database = postgres.new_database()
    assert eventually(connect(database.url).can_write)
    standby = launch(Postgres, standby_of=postgres)
    with Proxy(standby.port) as address:
        ours = connect(at(database, f"127.0.0.1:{address.port}"))
        assert "Games will wait" in ours.warnings[0] and not ours.can_write()
        address.target = ("127.0.0.1", postgres.port)
        assert eventually(ours.can_write)
    both = connect(at(database, f"127.0.0.1:{standby.port},127.0.0.1:{postgres.port}"))
    assert eventually(both.can_write)

    # PgBouncer goes on telling new callers what the server said when it was a standby.
    pooled = connect(launch(PgBouncer, standby).database(database.name).url)
    assert not pooled.can_write()
    standby.promote()
    assert eventually(pooled.can_write)


def test_a_connection_that_has_become_read_only_is_replaced(postgres, connect):
    ours = connect(postgres.new_database().url)
    assert eventually(ours.can_write)
    ours.run(ours.database.write(lambda c: c.execute(text("SET default_transaction_read_only=on"))))
    assert not ours.can_write()
    assert ours.can_write()


def test_behind_pgbouncer_every_read_and_a_later_start_work(launch, postgres, connect):
    pooled = launch(PgBouncer, postgres).database(postgres.new_database().name)

    async def read_many(database):
        for _ in range(10):
            asking = [database.read(lambda c, n=n: c.scalar(select(literal(n)))) for n in asked]
            assert await asyncio.gather(*asking) == asked

    asked = [1, "two", 3.5, True, b"five"]
    for query in ("", "?pgbouncer=true&schema=public"):
        ours = connect(pooled.url + query)
        assert eventually(ours.can_write)
        ours.run(read_many(ours.database))
    with pytest.raises(CannotStart, match="authentication failed"):
        connect(pooled.url.replace(quote(PASSWORD, ""), "wrong"))
    with pytest.raises(CannotStart, match="unsupported startup parameter"):
        connect(f"{pooled.url}?schema=other")


def test_another_programs_alembic_version_is_left_alone(database, connect):
    database.ask("CREATE TABLE alembic_version (version_num varchar(32) PRIMARY KEY)")
    database.ask("INSERT INTO alembic_version VALUES ('1975ea83b712')")
    assert eventually(connect(database.url).can_write)
    assert database.ask("SELECT * FROM alembic_version") == [("1975ea83b712",)]


def test_format_3_moves_to_a_version_table_of_our_own(database):
    def as_released(connection):
        with Operations.context(MigrationContext.configure(connection)):
            format_3.upgrade()

    in_transaction(database.url, as_released)
    database.ask("CREATE TABLE alembic_version (version_num varchar(32) PRIMARY KEY)")
    database.ask("INSERT INTO alembic_version VALUES ('format_3')")
    identity = database.ask("SELECT id FROM identity")
    assert not in_transaction(database.url, schema.is_current)
    assert database.count("alembic_version") == 1
    in_transaction(database.url, schema.migrate)
    assert in_transaction(database.url, schema.is_current)
    assert database.ask("SELECT id FROM identity") == identity
    database.ask("CREATE TABLE alembic_version (is_free_again integer)")


def test_a_sqlite_that_is_too_old_stops_the_start(tmp_path, connect, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(CannotStart, match=r"3\.35"):
        connect(Sqlite(tmp_path / "games.sqlite").url)


def test_no_sqlite_commit_overlaps_another_processs_commit_and_checkpoint(tmp_path, connect):
    database = Sqlite(tmp_path / "games.sqlite")
    ours = connect(database.url)
    assert eventually(ours.can_write)
    with (tmp_path / "games.sqlite-lock").open("a") as others:
        fcntl.flock(others, fcntl.LOCK_EX)
        with pytest.raises(Unavailable):
            ours.run(ours.database.write(lambda each: each.execute(text("DELETE FROM identity"))))
        assert ours.read("SELECT count(*) FROM identity") == 1
        # It has let go of SQLite's own lock.
        with database.stalled():
            pass
    assert eventually(ours.can_write)
    assert database.count("identity") == 1
