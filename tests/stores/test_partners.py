"""A node serves only on a Redis and a database that belong together."""

import re
import shutil

import pytest

from tests.support.api import Person, ok, refused
from tests.support.databases import Sqlite
from tests.support.history import history_of, resigned_alone, whole
from tests.support.processes import Node, RedisServer, eventually

UNAVAILABLE = 503, "database_unavailable"


@pytest.fixture
def refusal(run_dicehall):
    """Gives the code that the one line offers."""

    def refusal(*flags, saying):
        done = run_dicehall("serve", "--port", 0, *flags, check=False)
        (line,) = (done.stdout + done.stderr).splitlines()
        assert saying in line and "would be lost" in line and "dicehall admin copy" in line
        return re.search(r"--accept-stores (\w+)\.$", line)[1]

    return refusal


@pytest.fixture
def played_on(launch):
    """Plays a game on a node with these stores, and stops it."""

    def played_on(store, *flags):
        resigned_alone(person := Person(node := launch(Node, store and store.url, *flags)))
        history_of(person, 1)
        node.stop()
        return person

    return played_on


def test_an_empty_another_or_no_database_is_refused(launch, tmp_path, postgres, played_on, refusal):
    own, other = Sqlite(tmp_path / "own.sqlite"), Sqlite(tmp_path / "other.sqlite")
    person = played_on(store := launch(RedisServer), *own.flags)
    played_on(launch(RedisServer), *other.flags)
    redis, empty, before = ("--redis-url", store.url), postgres.new_database(), other.dump()

    codes = [
        refusal(*redis, *empty.flags, saying="is an empty one"),
        refusal(*redis, *other.flags, saying="is another"),
        refusal(*redis, saying="no --database-url"),
    ]
    assert len(set(codes)) == 3 and other.dump() == before
    assert empty.ask("SELECT count(*) FROM pg_tables WHERE schemaname = 'public'") == [(0,)]
    assert refusal(*redis, *other.flags, "--accept-stores", codes[0], saying="") == codes[1]

    person.node = launch(Node, store.url, *empty.flags, "--accept-stores", f"{codes[0].upper()} ")
    history_of(person, 1)
    person.node.stop()
    launch(Node, store.url, *empty.flags).stop()
    refusal(*redis, *own.flags, "--accept-stores", codes[0], saying="is another")


def test_an_empty_redis_is_refused_each_time_unless_it_is_volatile(
    launch, tmp_path, played_on, refusal
):
    played_on(store := launch(RedisServer), *(database := Sqlite(tmp_path / "db")).flags)
    flags = "--redis-url", store.url, *database.flags
    store.client.flushall()
    code = refusal(*flags, saying="players, rooms and ratings")
    launch(Node, None, *flags, "--accept-stores", code).stop()

    store.client.flushall()
    assert refusal(*flags, "--accept-stores", code, saying="another Redis") != code
    assert Person(launch(Node, None, *flags, "--allow-volatile-redis")).history() == []


def test_with_a_new_database_the_daily_game_keeps_its_dice_and_its_attempts(
    launch, tmp_path, refusal
):
    flags = "--data-dir", tmp_path / "data"
    person = Person(node := launch(Node, None, *flags))
    today = ok(node.http.get("/v1/daily/yatzy"))
    room = ok(person.post(f"/v1/tournaments/{today['id']}/play"))["room"]
    ok(person.post(f"/v1/rooms/{room['id']}/resign"))
    history_of(person, 1)
    node.stop()
    (tmp_path / "data" / "history.sqlite").unlink()

    code = refusal(*flags, saying="is an empty one")
    person.node = node = launch(Node, None, *flags, "--accept-stores", code)
    assert ok(node.http.get("/v1/daily/yatzy"))["commitment"] == today["commitment"]
    assert refused(person.post(f"/v1/tournaments/{today['id']}/play")) == (409, "no_games_left")


def test_a_game_is_never_shown_with_a_secret_that_is_not_its_own(launch, tmp_path):
    database = Sqlite(tmp_path / "db")
    person = Person(node := launch(Node, None, *database.flags))
    today, earlier = (
        ok(node.http.get(f"/v1/daily/yatzy?date={day}")) for day in ("", "2024-01-01")
    )
    room = ok(person.post(f"/v1/tournaments/{today['id']}/play"))["room"]
    ok(person.post(f"/v1/rooms/{room['id']}/resign"))
    (game,) = history_of(person, 1)

    database.ask(f"UPDATE games SET facts = replace(facts, '{today['id']}', '{earlier['id']}')")
    assert earlier["secret"] and whole(node, game["id"])["fairness"]["secret"] is None


def test_a_first_database_needs_no_flag_even_after_a_kill_between_the_notes(launch, tmp_path):
    store, database = launch(RedisServer), Sqlite(tmp_path / "db")
    person = Person(without := launch(Node, store.url))
    resigned_alone(person)
    unpaired = store.client.get(key := "dicehall:{stores}:partner")
    first = launch(Node, store.url, *database.flags)
    eventually(lambda: database.count("games"))

    # A node that still lacks the database leaves its rounds to the others once it has gone.
    resigned_alone(person)
    without.kill()
    person.node = first
    history_of(person, 2, seconds=30)

    first.stop()
    store.client.set(key, unpaired, px=60_000)
    first.start()
    assert len(person.history()) == 2 and store.client.get(key) != unpaired


@pytest.mark.slow
def test_a_wrong_database_that_appears_later_is_not_used(launch, postgres, played_on):
    own, other = postgres.new_database(), postgres.new_database()
    person = played_on(store := launch(RedisServer), *own.flags)
    played_on(launch(RedisServer), *other.flags)
    before, ask = other.dump(), postgres.database("postgres").ask

    def rename(name, to):
        ask(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        ask(
            f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'"
        )
        ask(f"ALTER DATABASE {name} RENAME TO {to}")
        ask(f"ALTER DATABASE {to} ALLOW_CONNECTIONS true")

    (node := person.node).start()
    rename(own.name, f"{own.name}_aside"), rename(other.name, own.name)
    assert refused(person.get("/v1/me/history")) == UNAVAILABLE
    resigned_alone(person)
    eventually(lambda: node.metric("dicehall_wrong_database") and "is another" in node.output)
    assert (
        refused(person.post("/v1/tournaments", {"variant": "yatzy", "format": "swiss"}))[0] == 503
    )
    assert own.dump() == before and node.http.get("/readyz").is_success

    rename(own.name, other.name), rename(f"{own.name}_aside", own.name)
    eventually(lambda: person.get("/v1/me/history").is_success)
    history_of(person, 2)
    assert node.metric("dicehall_wrong_database") == 0 and store.client.ping()


def test_a_database_that_changes_under_an_open_connection_gets_no_write(launch, tmp_path):
    database = Sqlite(tmp_path / "db")
    person = Person(launch(Node, None, *database.flags))
    terms = {"variant": "yatzy", "format": "swiss"}
    ok(person.post("/v1/tournaments", terms))
    database.ask("UPDATE identity SET id = 'another'")
    assert refused(person.post("/v1/tournaments", terms)) == UNAVAILABLE
    assert database.count("tournaments") == 1


def test_a_copy_of_a_data_folder_starts(launch, tmp_path, played_on):
    person = played_on(None, "--data-dir", tmp_path / "first")
    shutil.copytree(tmp_path / "first", tmp_path / "second")
    person.node = launch(Node, None, "--data-dir", tmp_path / "second")
    assert len(person.history()) == 1


def test_a_node_says_that_it_does_not_use_the_data_folder_beside_it(launch, store, tmp_path):
    (tmp_path / "data" / "appendonlydir").mkdir(parents=True)
    assert "admin copy" in launch(Node, store.url, "--data-dir", tmp_path / "data").output
