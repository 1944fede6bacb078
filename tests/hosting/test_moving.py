"""`dicehall admin copy`."""

import asyncio
import contextlib
import itertools
import json
import os
import re
import shlex
import sys
import time
from datetime import datetime
from pathlib import Path

import pytest
import sqlalchemy as sa

from dicehall.cli.admin import moving
from dicehall.common.errors import CannotStart
from dicehall.common.settings import Settings
from dicehall.core.stores.redis_side import RedisSide
from dicehall.sql.contents import Contents
from dicehall.sql.database import Database
from dicehall.sql.schema import Serial, metadata
from dicehall.storage.keyspace import Keyspace
from tests.support.api import Game, Person, ok
from tests.support.databases import PgBouncer, Sqlite
from tests.support.everything import as_recorded, check_everything, furnish
from tests.support.governing import KEY_FLAGS
from tests.support.history import history_of, resigned_alone, whole
from tests.support.processes import (
    DICEHALL,
    ROOT,
    Node,
    Process,
    RedisAt,
    RedisServer,
    clean_environment,
    eventually,
    require_program,
    run,
)
from tests.support.topologies import Cluster
from tests.upgrade.dumps import dump, dump_path, load, made_at

YEAR_2100_MS = 4_102_444_800_000


def blocks_of(page):
    return re.findall(r"^```bash\n(.*?)^```", (ROOT / page).read_text(), re.MULTILINE | re.DOTALL)


def shell_environment(**variables):
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    return clean_environment(PATH=path, **{name: str(each) for name, each in variables.items()})


def checked_times(servers):
    keys = ((each.client, key) for each in servers for key in each.client.keys("*:checked-through"))
    return [int(client.get(key)) for client, key in keys]


class Stores:
    def __init__(self, redis, database):
        self.redis, self.database = redis, database
        self.flags = "--redis-url", redis.url, *database.flags
        self.as_target = "--to-redis-url", redis.url, "--to-database-url", database.url

    def contents(self):
        return list(dump(self.redis.client)), self.database.dump()


@pytest.fixture
def stores(launch, tmp_path):
    def stores(*lines, database=None):
        redis = launch(RedisServer, *lines)
        return Stores(redis, database or Sqlite(redis.folder / "history.sqlite"))

    return stores


@pytest.fixture
def source(stores, launch):
    """With one game, of `source.person`. Its node has stopped."""
    source = stores()
    resigned_alone(person := Person(launch(Node, None, *source.flags)))
    source.person, source.games = person, history_of(person, 1)
    person.node.stop()
    return source


@pytest.fixture
def copy(run_dicehall):
    return lambda *flags, **options: run_dicehall("admin", "copy", *flags, **options)


@pytest.fixture
def refusal(run_dicehall):
    def refusal(*arguments):
        said = run_dicehall(*arguments, check=False).stderr
        assert "Traceback" not in said
        return said.splitlines()[-1]

    return refusal


def move(source, to_redis=None, to_database=None):
    """In this process, and without watching for nodes first."""
    settings = Settings(redis_url=source.redis.url, database_url=source.database.url)
    urls = (each.url if each else "" for each in (to_redis, to_database))
    asyncio.run(moving.move(settings, *urls, may_have_nodes=False))


@pytest.mark.slow
def test_the_guide_leads_from_the_embedded_valkey_to_redis_and_postgresql(
    launch, postgres, stores, tmp_path
):
    # With no Redis on the PATH, the embedded server is Valkey.
    node = launch(Node, None, *KEY_FLAGS, PATH="/nowhere")
    kept = furnish(node)
    node.stop()
    target, last = stores(database=postgres.new_database()), Sqlite(tmp_path / "last.sqlite")
    copying, serving, moving_one = blocks_of("docs/operating/moving.md")
    served = Process(node.folder)
    served.environment = shell_environment(
        REDIS_URL=target.redis.url,
        DATABASE_URL=target.database.url,
        NEW_DATABASE_URL=last.url,
        DICEHALL_PORT=node.port,
        DICEHALL_API_KEYS=KEY_FLAGS[1],
        DICEHALL_DRAIN_SECONDS=0,
    )
    only_ours = served.environment | {"PATH": str(Path(sys.executable).parent)}
    done = run(require_program("bash"), "-c", copying, cwd=node.folder, env=only_ours)
    assert (games := target.database.count("games")) > 7
    assert f"Copying games: {games} in all" in done.stderr
    hidden = re.sub(r"dicehall:[^@]+@", "dicehall:PASSWORD@", target.database.url)
    assert shlex.split(done.stdout) == ["dicehall", "serve", *target.flags[:3], hidden]

    served.command, served.port = ["bash", "-c", f"exec {serving}"], node.port
    with served:
        check_everything(node, kept)
    run("bash", "-c", moving_one, env=served.environment)
    assert last.count("tournaments") == target.database.count("tournaments") > 7


@pytest.mark.slow
def test_everything_goes_to_a_cluster_and_back_with_the_least_rights(
    launch, postgres, stores, copy
):
    first, last, cluster = stores(database=postgres.new_database()), stores(), launch(Cluster)
    rights = next(each for each in blocks_of("docs/operating/redis.md") if "SETUSER" in each)
    require_program("redis-cli")
    for server in (first.redis, last.redis, *cluster.servers):
        passwords = {"NEW_PASSWORD": "secret", "BACKUP_PASSWORD": "other"}
        run(
            "bash",
            "-c",
            rights,
            env=shell_environment(HOST="127.0.0.1", PORT=server.port, **passwords),
        )
    one, many, other = (
        each.url.replace("://", "://dicehall:secret@")
        for each in (first.redis, cluster, last.redis)
    )
    kept = furnish(node := launch(Node, one, *first.database.flags, *KEY_FLAGS))
    node.stop()

    copy("--redis-url", one, *first.database.flags, "--to-redis-url", many)
    assert all(each.client.dbsize() > 10 for each in cluster.servers)
    assert checked_times(cluster.primaries) == checked_times([first.redis]) * 3
    with Node(node.folder, many, *first.database.flags, *KEY_FLAGS) as node:
        for who, path, answer in kept["answers"]:
            assert ok(node.http.get(path, headers=who)) == answer

    behind = cluster.primaries[-1].client
    behind.decrby(*behind.keys("*:checked-through"), 1000)
    targets = "--to-redis-url", other, "--to-database-url", last.database.url
    done = copy("--redis-url", many, *first.database.flags, *targets)
    assert "secret" not in done.stdout + done.stderr
    assert last.redis.client.keys("*:pulse") == []
    assert checked_times([last.redis]) == [min(checked_times(cluster.primaries))]
    check_everything(launch(Node, other, *last.database.flags, *KEY_FLAGS), kept)


@pytest.mark.slow
def test_with_one_target_the_replaced_store_is_refused_and_nobody_loses_on_time(
    launch, stores, copy, refusal
):
    game = Game.started(node := launch(Node, None), turn_seconds=5)
    room, began = game.do(game.host, "roll"), time.monotonic()
    node.stop()
    target, folder = stores(), ("--data-dir", node.folder / ".dicehall")
    printed = copy(*folder, "--to-database-url", target.database.url).stdout
    assert shlex.split(printed)[2:] == [*map(str, folder), *target.database.flags]
    for command in (["serve", "--port", 0], ["admin", "copy", "--to-redis-url", target.redis.url]):
        assert "--accept-stores" in refusal(*command, *folder)

    printed = copy(*folder, *target.database.flags, "--to-redis-url", target.redis.url).stdout
    assert "--accept-stores" in refusal("serve", "--port", 0, *folder, *target.database.flags)
    time.sleep(max(began + 5 - time.monotonic(), 0))
    game.node = launch(Node, None, *shlex.split(printed)[2:])
    with game.stream():
        # Long enough for the turn's job, which is overdue, to have been run.
        time.sleep(2)
    assert game.room == room
    game.do(game.host, "score", category="chance")


@pytest.mark.slow
def test_what_the_last_release_stored_moves_at_once_and_through_pgbouncer(launch, postgres, stores):
    source, last = stores(), stores()
    pooled = launch(PgBouncer, postgres).database(postgres.new_database().name)
    recorded = json.loads(dump_path(3, source.database).read_text())
    source.database.load(recorded["database"])
    load(source.redis.client, recorded["commands"] + recorded["waiting"])
    move(source, last.redis, pooled)
    move(Stores(last.redis, pooled), to_database=last.database)
    load((on_the_day := launch(RedisAt, made_at(recorded))).client, dump(last.redis.client))
    node = launch(Node, on_the_day.url, *last.database.flags, *KEY_FLAGS)
    check_everything(node, recorded["everything"])
    for game in recorded["games"]:
        eventually(
            lambda game=game: last.database.ask(f"SELECT 1 FROM games WHERE id = '{game['id']}'")
        )
        assert as_recorded(whole(node, game["id"]), game) == game


def test_a_service_with_no_database_moves_and_may_get_its_first(launch, stores, copy):
    first, second, third = stores(), stores(), stores()
    resigned_alone(person := Person(launch(Node, first.redis.url)))
    person.node.stop()
    printed = copy("--redis-url", first.redis.url, "--to-redis-url", second.redis.url).stdout
    assert printed == f"dicehall serve --redis-url {second.redis.url}\n"
    copy("--redis-url", second.redis.url, *third.as_target)
    person.node = launch(Node, None, *third.flags)
    history_of(person, 1)


def test_a_later_features_keys_arrive_and_the_source_is_unchanged(source, stores):
    client, target = source.redis.client, stores()
    many = [f"{number}\0å".encode() + b"\xff" for number in range(1234)]
    client.set("dicehall:later:string", b"\xff\0", pxat=YEAR_2100_MS)
    client.set("dicehall:later:empty", b"")
    client.hset("dicehall:later:hash", mapping=dict.fromkeys(many, b"\xfe"))
    client.rpush("dicehall:later:list", *many, *many)
    client.zadd("dicehall:later:zset", {name: n / 7 for n, name in enumerate(many)} | {"": "-inf"})
    before = source.contents()
    client.sadd("dicehall:later:set", *many)
    for each in many:
        client.xadd("dicehall:later:stream", {"field": each})
    client.set("another:program", 1), target.redis.client.set("its:own", 2)

    move(source, target.redis, target.database)
    arrived = target.redis.client
    assert arrived.smembers("dicehall:later:set") == set(many)
    assert arrived.xrange("dicehall:later:stream") == client.xrange("dicehall:later:stream")
    assert arrived.hgetall("dicehall:later:hash") == dict.fromkeys(many, b"\xfe")
    assert (arrived.get("another:program"), arrived.get("its:own")) == (None, b"2")
    for key in client.keys("dicehall:later:*") + client.keys("*:room:*"):
        assert arrived.pexpiretime(key) == client.pexpiretime(key) != -2
    for each in (client, arrived):
        each.delete("dicehall:later:set", "dicehall:later:stream", "another:program")
    ours, theirs = (
        [words for words in dump(each) if re.search("later:(?!hash)", words[1])]
        for each in (client, arrived)
    )
    assert ours == theirs and len(ours) == 4
    keys, tables = source.contents()
    assert tables == before[1] and all(words in before[0] for words in keys)


def test_a_later_features_table_arrives_with_its_counter(postgres, tmp_path):
    later = sa.Table(
        "later",
        metadata,
        sa.Column("number", Serial, primary_key=True),
        sa.Column("order", sa.DateTime),
        sa.Column("facts", sa.JSON),
        sa.Column("share", sa.Float),
        sa.Column("is_so", sa.Boolean),
        sqlite_autoincrement=True,
    )
    full = {
        "order": datetime(2030, 1, 2, 3, 4, 5, 6),
        "facts": {"å": [1]},
        "share": 0.1,
        "is_so": True,
    }
    urls = [Sqlite(tmp_path / "a").url, postgres.new_database().url, Sqlite(tmp_path / "b").url]

    async def there_and_back():
        async with contextlib.AsyncExitStack() as stack:
            first, *_ = chain = [Contents(url) for url in urls]
            for each in chain:
                stack.push_async_callback(each.close)
                await each.migrate()
                await each.run(later.create)
            rows = [full, dict.fromkeys(full), full]
            await first.run(sa.Connection.execute, sa.insert(later), rows)
            await first.run(sa.Connection.execute, sa.delete(later).filter_by(number=3))
            for one, other in itertools.pairwise(chain):
                await one.copy_to(other)
                assert [name async for name in one.differences(other)] == []
            for each in chain:
                await each.run(sa.Connection.execute, sa.insert(later), full)
                found = await each.run(lambda own: own.execute(sa.select(later)).all())
                assert found == [(1, *full.values()), (2, *[None] * 4), (4, *full.values())]

    try:
        asyncio.run(there_and_back())
    finally:
        metadata.remove(later)


@pytest.mark.slow
def test_a_copy_that_is_killed_halfway_cannot_be_served_and_is_made_again(
    source, stores, database, launch, copy, refusal
):
    source.redis.client.eval("for n = 1, 20000 do redis.call('SET', 'dicehall:n:' .. n, n) end", 0)
    target, copying = stores(database=database), Process(source.redis.folder / "copy")
    copying.command = [*DICEHALL, "admin", "copy", *source.flags, *target.as_target]
    copying.spawn()
    try:
        eventually(lambda: target.redis.client.dbsize() > 100, 60, longest_pause=0.01)
    finally:
        copying.kill()
    assert target.redis.client.dbsize() < 20_000
    for flags in (
        target.flags,
        target.flags[:2],
        ("--redis-url", source.redis.url, *database.flags),
    ):
        assert "has not finished" in refusal("serve", "--port", 0, *flags)
    source.redis.client.eval("for n = 1, 20000 do redis.call('DEL', 'dicehall:n:' .. n) end", 0)

    copy(*source.flags, *target.as_target)
    assert target.redis.client.keys("dicehall:n:*") == []
    source.person.node = launch(Node, None, *target.flags)
    assert source.person.history() == source.games


class Interrupted(Exception):
    pass


@pytest.mark.slow
@pytest.mark.parametrize("moved", ["redis", "database", "both"])
def test_it_can_be_run_again_after_any_step_of_its_end(moved, source, stores, launch, monkeypatch):
    new = stores()
    targets = (moved != "database" and new.redis), (moved != "redis" and new.database)
    steps_left = 0

    def interruptible(step):
        async def run_or_stop(*arguments):
            nonlocal steps_left
            result = await step(*arguments)
            if (steps_left := steps_left - 1) == 0:
                raise Interrupted
            return result

        return run_or_stop

    for owner, name in (
        (Contents, "clear"),
        (Keyspace, "clear"),
        (Database, "write"),
        (RedisSide, "note_database"),
    ):
        monkeypatch.setattr(owner, name, interruptible(getattr(owner, name)))
    count = 3 + (moved == "both")
    for steps in (*range(1, count + 1), *range(count, 0, -1)):
        steps_left = steps
        with pytest.raises(Interrupted):
            move(source, *targets)
    move(source, *targets), move(source, *targets)

    result = Stores(targets[0] or source.redis, targets[1] or source.database)
    source.person.node = launch(Node, None, *result.flags)
    assert source.person.history() == source.games
    source.person.node.stop()
    with pytest.raises(CannotStart, match="belongs to a service already"):
        move(source, *targets)


@pytest.mark.slow
@pytest.mark.parametrize("damage", ["value", "expiry", "extra key", "row"])
def test_a_copy_that_differs_is_not_served(damage, source, stores, monkeypatch, refusal):
    target, copy_tables = stores(), Contents.copy_to
    (room,) = source.redis.client.keys("*:room:" + "?" * 24)

    async def copy_and_damage(*both):
        await copy_tables(*both)
        {
            "value": lambda: target.redis.client.hset(room, "more", 1),
            "expiry": lambda: target.redis.client.persist(room),
            "extra key": lambda: target.redis.client.set("dicehall:extra", 1),
            "row": lambda: target.database.ask("UPDATE games SET hints = NOT hints"),
        }[damage]()

    monkeypatch.setattr(Contents, "copy_to", copy_and_damage)
    with pytest.raises(CannotStart, match=r"differs .*(:room:…|dicehall:extra|table games),"):
        move(source, target.redis, target.database)
    assert "has not finished" in refusal("serve", "--port", 0, *target.flags)


def test_keys_that_expire_meanwhile_are_no_difference(source, stores):
    expiring = "for n = 1, 3000 do redis.call('SET', 'dicehall:n:' .. n, n, 'PX', n) end"
    target = stores()
    source.redis.client.eval(expiring, 0)
    move(source, target.redis)
    assert target.redis.client.keys("*:player") == source.redis.client.keys("*:player")


@pytest.mark.slow
def test_it_refuses_while_a_node_runs(source, stores, lone_node, refusal):
    target = stores()
    source.person.node.start()
    for flags in (source.flags, ("--data-dir", lone_node.folder / ".dicehall")):
        assert "A node is running" in refusal("admin", "copy", *flags, *target.as_target)
    # No node can write its pulse now.
    source.redis.client.config_set("maxmemory", 1)
    assert "A node is running" in refusal("admin", "copy", *source.flags, *target.as_target)
    assert target.redis.client.dbsize() == 0

    source.person.node.stop()
    move(source, target.redis, target.database)
    assert target.database.count("games") == 1


def test_it_stops_if_a_node_starts_meanwhile(source, stores, monkeypatch):
    async def start_a_node(*_):
        (pulse,) = source.redis.client.keys("*:pulse")
        before = source.redis.client.get(pulse)
        source.person.node.start()
        eventually(lambda: source.redis.client.get(pulse) != before)

    monkeypatch.setattr(Contents, "copy_to", start_a_node)
    with pytest.raises(CannotStart, match="A node is running"):
        move(source, to_database=stores().database)
    assert source.person.history() == source.games


@pytest.mark.slow
def test_it_refuses_a_target_that_is_not_empty_and_changes_nothing(source, stores, launch):
    served, other, blank = stores(), stores(), stores()
    launch(Node, None, *served.flags).stop()
    other.redis.client.set("dicehall:something", 1)
    other.database.load(json.loads(dump_path(3, other.database).read_text())["database"])
    for target, reason in (
        (served, "belongs to a service"),
        (other, "holds other data"),
        (source, "belongs to a service|source's database"),
    ):
        before = target.contents()
        for targets in ((target.redis, blank.database), (blank.redis, target.database)):
            with pytest.raises(CannotStart, match=reason):
                move(source, *targets)
        assert target.contents() == before
    move(source, blank.redis, blank.database)


@pytest.mark.slow
def test_a_target_on_which_a_start_was_refused_is_still_empty(source, stores, database, refusal):
    target = stores(database=database)
    for mixed in (Stores(source.redis, database), Stores(target.redis, source.database)):
        assert "dicehall admin copy" in refusal("serve", "--port", 0, *mixed.flags)
    move(source, target.redis, database)
    assert database.count("games") == 1


def test_a_target_that_cannot_be_used_is_named(source, stores):
    volatile, full, away = stores("appendonly no"), stores("maxmemory 1500kb"), stores()
    source.redis.client.set("dicehall:large", bytes(2**21))
    away.redis.kill()
    for targets, reason in (
        ((volatile.redis, None), "--allow-volatile-redis"),
        ((full.redis, None), f"{full.redis.port}: it is full"),
        ((away.redis, None), f"Cannot reach Redis at 127.0.0.1:{away.redis.port}"),
        ((None, Sqlite(away.redis.folder / "no/file")), "Cannot use the database at sqlite:"),
    ):
        with pytest.raises(CannotStart, match=reason):
            move(source, *targets)


def test_it_refuses_a_source_that_is_not_whole(source, stores, refusal, tmp_path):
    target = stores()
    assert "--to-redis-url, --to-database-url or both" in refusal("admin", "copy", *source.flags)
    assert "No service has kept data" in refusal("admin", "copy", *target.as_target)
    assert not (tmp_path / ".dicehall").exists()
    assert "--database-url" in refusal("admin", "copy", *source.flags[:2], *target.as_target)
    with pytest.raises(CannotStart, match="would be lost"):
        move(Stores(source.redis, stores().database), target.redis)


def test_other_commands_refuse_stores_that_do_not_belong_together(source, stores, refusal):
    mixed = Stores(source.redis, stores().database)
    assert "dicehall admin copy" in refusal(
        "admin", "delete-player", source.person.id, *mixed.flags
    )
    source.redis.client.set("dicehall:copying", 1)
    assert "has not finished" in refusal("admin", "webhooks", *source.flags[:2])
