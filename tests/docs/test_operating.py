"""The steps in the operator's guides, run as they are written."""

import contextlib
import os
import re
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import quote

import pytest
import redis

from tests.support.api import SOLO, Game, Person, ok
from tests.support.databases import Sqlite
from tests.support.history import history_of, resigned_alone
from tests.support.processes import (
    ROOT,
    Node,
    RedisServer,
    clean_environment,
    eventually,
    require_program,
    run,
)
from tests.support.topologies import PASSWORD, SENTINEL_PASSWORD, Cluster, Sentinel, Single

GUIDE = "".join((ROOT / f"docs/operating/{page}.md").read_text() for page in ("redis", "backups"))
NEW_PASSWORDS = {"NEW_PASSWORD": "secret", "BACKUP_PASSWORD": "for backups"}


@pytest.fixture
def follow(tmp_path):
    """Runs the blocks that contain these words, in one shell with these variables."""
    require_program("redis-cli")
    blocks = re.findall(r"^```bash\n(.*?)^```", GUIDE, re.MULTILINE | re.DOTALL)

    def follow(*words, succeeds=True, **variables):
        script = "\n".join(next(each for each in blocks if word in each) for word in words)
        variables["PATH"] = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        env = clean_environment(**{name: str(value) for name, value in variables.items()})
        shell = ["bash", "-euo", "pipefail", "-c", script]
        return run(*shell, succeeds=succeeds, cwd=tmp_path, env=env, umask=0o022).stdout

    return follow


def at(server):
    return {"HOST": "127.0.0.1", "PORT": server.port}


@pytest.mark.slow
@pytest.mark.parametrize("kind", [Single, Sentinel, Cluster])
def test_the_least_rights_are_enough_for_everything(kind, follow, launch, run_dicehall):
    topology = launch(kind)
    for server in topology.servers:
        assert follow("SETUSER", **at(server), **NEW_PASSWORDS) == "OK\n" * 3
    url = topology.url.replace("://", "://dicehall:secret@")
    for sentinel in topology.sentinels:
        rights = re.findall(r"\+sentinel\|\w+", GUIDE)
        sentinel.client.execute_command("ACL", "SETUSER", "watcher", "on", ">secret", *rights)
    if topology.sentinels:
        url += "?sentinel_username=watcher&sentinel_password=secret"
    node = launch(Node, url, "--pack-after-seconds", 1)
    seats = [*SOLO, {"kind": "open"}, {"kind": "computer"}]
    game = Game.started(node, "poker-dice", seats=seats, computer_delay_ms=0, turn_seconds=60)
    with game.stream(url=game.access["events_url"], after="0") as stream:
        assert game.do(game.host, "roll", key="k") == game.do(game.host, "roll", key="k")
        for _ in range(3):
            game.play_out()
            stream.until("finished")
            game.rematch()
    eventually(lambda: ok(game.host.get("/v1/me/stats"))["rounds"] == 3)
    eventually(lambda: topology.count_fields(f"*:room:{game.id}", b"pack:"))
    assert game.get("/rounds/1/review") and ok(game.host.get("/v1/me/rooms"))["items"]
    ok(game.host.post("/v1/me/token"))
    assert game.guest.request("DELETE", "/v1/me").is_success
    run_dicehall("admin", "close-room", game.id, "--redis-url", url)
    assert [line for line in node.log_lines if line["level"] != "info"] == []
    assert [entry for server in topology.servers for entry in server.client.acl_log()] == []


@pytest.mark.parametrize("has_acl_file", [False, True])
def test_the_users_outlive_a_restart_and_can_back_up(has_acl_file, follow, launch, tmp_path):
    (acl_file := tmp_path / "users.acl").touch()
    lines = [f"aclfile {acl_file}"] if has_acl_file else []
    store = launch(RedisServer, "repl-diskless-sync-delay 0", *lines)
    follow("SETUSER", **at(store), **NEW_PASSWORDS)
    store.stop()
    store.start()
    Person(launch(Node, store.url.replace("://", "://dicehall:secret@")))
    (dump := tmp_path / "dump.rdb").touch(0o644)
    backup = {"REDIS_USER": "dicehall-backup", "PASSWORD": NEW_PASSWORDS["BACKUP_PASSWORD"]}
    assert follow("--rdb", "--scan", **at(store), **backup).splitlines()[-1] == "1"
    assert dump.read_bytes().startswith((b"REDIS", b"VALKEY"))
    assert dump.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(("kind", "was_started"), [(Single, True), (Sentinel, False)])
def test_a_backup_is_restored_and_played_on(kind, was_started, follow, launch, tmp_path):
    topology = launch(kind)
    game = Game.started(launch(Node, topology.url))
    room = game.do(game.host, "roll")
    game.node.stop()
    for server in topology.servers:
        server.client.config_set("requirepass", PASSWORD)
    if kind is Sentinel:
        sentinel = topology.sentinels[0]
        sentinel.client.acl_setuser("default", True, passwords=f"+{SENTINEL_PASSWORD}")
        where = {"SENTINEL_HOST": "127.0.0.1", "SENTINEL_PORT": sentinel.port, "SERVICE": "main"}
        follow(
            "get-master-addr",
            "--rdb",
            PASSWORD=PASSWORD,
            SENTINEL_PASSWORD=SENTINEL_PASSWORD,
            **where,
        )
    else:
        follow("--rdb", **at(topology.servers[0]), PASSWORD=PASSWORD)

    restored = RedisServer(tmp_path / "restored", f'requirepass "{PASSWORD}"', password=PASSWORD)
    check = {**at(restored), "PASSWORD": PASSWORD, "DB": kind.database}
    if was_started:
        with restored:
            follow("--scan", **check, succeeds=False)
    follow("appendonly.aof", FOLDER=restored.folder)
    with restored:
        assert follow("--scan", **check) == "2\n"
        url = restored.url.replace("://", f"://:{quote(PASSWORD, safe='')}@")
        game.node = launch(Node, f"{url}/{kind.database}")
        assert game.room == room
        room = game.play_out()
        restored.stop()
        restored.start()
        assert game.room == room


@pytest.mark.slow
def test_the_embedded_default_is_backed_up_while_it_is_played_on(follow, launch, tmp_path):
    game = Game.started(node := launch(Node, None, "--data-dir", tmp_path / ".dicehall"))
    room, busy, is_done = game.do(game.host, "roll"), Person(node), threading.Event()
    rounds = resigned_alone(busy)

    def play_and_rewrite():
        with redis.Redis.from_url((tmp_path / ".dicehall/redis.url").read_text()) as client:
            while not is_done.is_set():
                rounds.do(busy, "rematch"), rounds.do(busy, "resign")
                with contextlib.suppress(redis.ResponseError):
                    client.bgrewriteaof()

    with ThreadPoolExecutor() as pool:
        playing = pool.submit(play_and_rewrite)
        try:
            follow("admin backup")
        finally:
            is_done.set()
        playing.result()
    assert (tmp_path / "backup").stat().st_mode & 0o777 == 0o700
    follow("admin backup", succeeds=False)

    # With no Redis on the PATH, it is Valkey that opens the copy.
    copy = launch(Node, None, "--data-dir", tmp_path / "backup", PATH="/nowhere")
    game.node = rounds.node = busy.node = copy
    assert game.room == room
    ended = rounds.room["round"] - (rounds.room["status"] == "playing")
    eventually(
        lambda: {each["round"] for each in busy.history(limit=1000)} >= set(range(1, ended + 1))
    )
    assert ended > 1


def test_the_database_is_backed_up_restored_and_filled_in(database, follow, launch, tmp_path):
    store = launch(RedisServer)
    person = Person(launch(Node, store.url, *database.flags))
    gone = resigned_alone(person)
    history_of(person, 1)
    store.client.delete(*store.client.keys(f"*:room:{gone.id}*"))
    if isinstance(database, Sqlite):
        require_program("sqlite3")
        follow("VACUUM INTO", DATABASE_FILE=database.path)
        restored = Sqlite(copy := tmp_path / "history.sqlite")
    else:
        follow("pg_dump", DATABASE_URL=database.url)
        restored, copy = database.server.new_database(), tmp_path / "history.dump"
        assert follow("pg_restore", DATABASE_URL=restored.url) == "1\n"
    assert copy.stat().st_mode & 0o777 == 0o600
    resigned_alone(person)
    games = history_of(person, 2)
    person.node.stop()

    person.node = launch(Node, store.url, *restored.flags)
    eventually(lambda: person.history() == games)
