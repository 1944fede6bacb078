"""Starting on a database, and going on without it."""

import asyncio
import contextlib
import random
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from dicehall.sql.database import Database
from dicehall.sql.schema import VERSION_TABLE, metadata, read_identity
from tests.support.api import Game, Person, ok, refused
from tests.support.databases import PASSWORD, Postgres, Sqlite
from tests.support.history import duel, game_of, history_of, resigned_alone
from tests.support.processes import Node, RedisServer, eventually


@pytest.fixture
def refusal(launch, run_dicehall):
    def refusal(url, store=None):
        flags = "--port", 0, "--redis-url", (store or launch(RedisServer)).url
        done = run_dicehall("serve", *flags, check=False, DICEHALL_DATABASE_URL=url)
        (line,) = (done.stdout + done.stderr).splitlines()
        assert "secret" not in line and "w:rd" not in line and "w%3Ard" not in line
        return line

    return refusal


@pytest.mark.parametrize(
    ("url", "said"),
    [
        ("secret", "Cannot read --database-url"),
        ("mysql://me:secret@127.0.0.1/games", "postgresql://"),
        ("postgresql://me:secret/games", "Cannot read"),
        ("postgresql://me:top@secret@127.0.0.1/games", "%40"),
        ("postgresql://me:secret@127.0.0.1:99999/games", "port"),
        ("postgresql://me:secret@127.0.0.1:1/games?sslmode=yes", "sslmode"),
        ("sqlite:///games.sqlite", "four slashes"),
        ("sqlite://", "four slashes"),
        ("sqlite:////no/such/folder/games.sqlite", "No such file"),
    ],
)
def test_a_url_that_cannot_be_used_stops_the_start(url, said, refusal):
    assert said in refusal(url)


def test_a_database_that_refuses_stops_the_start(postgres, refusal, tmp_path):
    url = postgres.new_database().url
    assert "password authentication failed" in refusal(url.replace(quote(PASSWORD, ""), "secret"))
    assert "does not exist" in refusal(f"{url}x")
    assert "SSL" in refusal(f"{url}?sslmode=require")
    assert "UTF8" in refusal(postgres.new_database("TEMPLATE template0 ENCODING LATIN1").url)
    (tmp_path / "notes").write_text("This is some other file. " * 99)
    assert "not a database" in refusal(f"sqlite:///{tmp_path}/notes")


def test_a_schema_from_a_later_release_stops_the_start(serve, database, refusal):
    serve().stop()
    database.ask("UPDATE dicehall_version SET version_num = 'format_99'")
    assert "later release" in refusal(database.url, serve.store)


def test_nodes_that_start_together_make_the_schema_that_the_code_expects(
    database, launch, tmp_path
):
    store = launch(RedisServer)
    nodes = [Node(tmp_path / str(n), store.url, *database.flags).spawn() for n in range(4)]
    with contextlib.ExitStack() as stack:
        for node in nodes:
            stack.push(node)
        for node in nodes:
            assert Person(node.wait_until_ready()).history() == []
    assert database.count("identity") == 1

    def differences(connection):
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        return compare_metadata(context, metadata)

    async def compare():
        own = Database(database.url)
        try:
            return await own.read(differences)
        finally:
            await own.close()

    assert asyncio.run(compare()) == []


@pytest.mark.slow
def test_the_default_is_a_private_file_that_workers_share(launch, tmp_path):
    (folder := tmp_path / "a ?%41# folder").mkdir(0o755)
    person = Person(node := launch(Node, None, "--data-dir", folder, "--workers", 2))
    resigned_alone(person)
    games = history_of(person, 1)
    assert {path.stat().st_mode & 0o777 for path in folder.glob("history.sqlite*")} == {0o600}
    node.stop()
    node.start()
    assert person.history() == games


@pytest.mark.slow
@pytest.mark.parametrize("trouble", ["stopped", "stalled"])
def test_play_goes_on_without_the_database_and_nothing_is_lost(trouble, launch):
    server, store = launch(Postgres), launch(RedisServer)
    database = server.new_database()
    flags = *database.flags, "--rounds-kept", 1, "--finished-room-seconds", 1
    first = launch(Node, store.url, *flags, "--room-ttl-seconds", 2)
    me, zoe = Person(first), Person(first, name="Zoe")
    duel(me, zoe)
    (earlier,) = history_of(me, 1)

    with server.stalled() if trouble == "stalled" else contextlib.nullcontext(server.kill()):
        expiring = duel(me, zoe)
        for _ in range(3):
            expiring.rematch()
            expiring.do(zoe, "resign")
        paths = ["me/history", "me/opponents", "me/export", f"games/{earlier['id']}"] * 3
        with ThreadPoolExecutor(4) as pool:
            answers = list(pool.map(lambda path: me.get(f"/v1/{path}", timeout=10), paths))
        assert set(map(refused, answers)) == {(503, "database_unavailable")}
        assert zoe.request("DELETE", "/v1/me").status_code == 204
        eventually(lambda: first.http.get(expiring.path).status_code == 404)
        assert first.stop() == 0

        me.node = second = launch(Node, store.url, *flags)
        assert "Games will wait in Redis" in second.output and PASSWORD not in second.output
        waiting = resigned_alone(me)
        eventually(lambda: second.metric("dicehall_history_backlog ") == 5)
        assert second.metric("dicehall_history_backlog_age_seconds") > 1
        eventually(lambda: second.metric("dicehall_database_errors_total"))
        time.sleep(1.5)
        assert waiting.room["status"] == "finished"

    if trouble == "stopped":
        server.start()
    eventually(lambda: me.get("/v1/me/history").is_success)
    history_of(me, 6)
    eventually(lambda: "Zoe" not in database.text() and zoe.id not in database.text())
    eventually(lambda: second.http.get(waiting.path).status_code == 404, 30)
    eventually(lambda: second.metric("dicehall_history_backlog ") == 0)


@pytest.mark.slow
def test_a_first_start_while_the_database_is_away_makes_its_schema_later(launch):
    database = (server := launch(Postgres)).new_database()
    server.kill()
    person = Person(launch(Node, None, *database.flags))
    resigned_alone(person)
    server.start()
    eventually(lambda: person.get("/v1/me/history").is_success)
    history_of(person, 1)


def test_games_are_read_and_wait_while_sqlite_is_locked(launch, tmp_path):
    database = Sqlite(tmp_path / "history.sqlite")
    resigned_alone(person := Person(node := launch(Node, None, *database.flags)))
    games = history_of(person, 1)
    with database.stalled():
        resigned_alone(person)
        eventually(lambda: node.metric("dicehall_database_errors_total"))
        assert person.history() == games
    history_of(person, 2)


def test_rounds_from_before_the_database_become_games(serve, database, launch, run_dicehall):
    without = launch(Node, serve.store.url, "--pack-after-seconds", 1)
    game = Game.started(without, "poker-dice")
    game.play_out(), game.rematch()
    ok(game.guest.request("DELETE", f"{game.path}/seats/1"))
    eventually(lambda: serve.store.packed_rounds(game.id))
    game.host.node = game.node = node = serve()
    history_of(game.host, 2)
    for number in (1, 2):
        assert (
            game_of(node, game.get(f"/rounds/{number}"))["seats"][1]["player_id"] == game.guest.id
        )

    eventually(lambda: serve.store.client.keys("*surveyed:for-" + "?" * 24))
    resigned_alone(Person(without, game.host.token))
    command = "admin", "backfill", "--redis-url", serve.store.url
    assert "--database-url" in run_dicehall(*command, check=False).stderr
    assert [run_dicehall(*command, *database.flags).stdout for _ in range(2)] == [
        "Games stored: 1.\n",
        "Games stored: 0.\n",
    ]
    history_of(game.host, 3)


def test_settings_that_would_lose_rounds_need_a_database(store, run_dicehall):
    for flag in ("--finished-room-seconds", "--history-days"):
        done = run_dicehall("serve", "--redis-url", store.url, flag, 5, check=False)
        assert "need --database-url" in done.stderr


def test_closing_amid_abandoned_queries_leaves_nothing_to_hold_up_an_exit(tmp_path):
    async def close_amid_queries(pause):
        database = Database(Sqlite(tmp_path / "games.sqlite").url)
        await database.read(read_identity)
        asking = [
            asyncio.create_task(ask(read_identity)) for ask in [database.read, database.write] * 4
        ]
        await asyncio.sleep(pause)
        for each in asking:
            each.cancel()
        await asyncio.sleep(pause / 10)
        await database.close()
        return asyncio.all_tasks() - {asyncio.current_task()}

    chance = random.Random(1)
    for _ in range(60):
        with contextlib.closing(asyncio.new_event_loop()) as loop:
            assert not loop.run_until_complete(close_amid_queries(chance.uniform(0, 0.005)))
