"""Redis as operators have it: with few rights, shared, paid for by the command, or frozen."""

import re
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
import redis

from tests.support.api import SOLO, Game, Person, ok, refused
from tests.support.processes import Node, RedisServer, eventually, wrong_clock
from tests.support.proxy import Proxy
from tests.support.topologies import Cluster


def user_with(launch, rules, *lines):
    store = launch(RedisServer, *lines, f"user app on >secret {rules}")
    return store, store.url.replace("://", "://app:secret@")


def warnings(node):
    return [line["event"] for line in node.log_lines if line["level"] == "warning"]


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        ("~* +@all", "&dicehall:*"),
        ("~* &* +@all -rpush", "+rpush"),
        ("~* &* +@all -@scripting", "eval"),
        ("~other:* &* +@all", "~dicehall:*"),
    ],
)
def test_a_missing_right_is_named_at_start(rules, named, launch, run_dicehall):
    _, url = user_with(launch, rules)
    done = run_dicehall("serve", "--port", 0, "--redis-url", url, check=False)
    (line,) = (done.stdout + done.stderr).splitlines()
    assert named in line and "secret" not in line


def test_a_command_that_was_renamed_away_is_named_at_start(launch, run_dicehall):
    store = launch(RedisServer, 'rename-command LTRIM ""')
    done = run_dicehall("serve", "--port", 0, "--redis-url", store.url, check=False)
    assert "needs +ltrim, on" in done.stderr


def refusing(pattern):
    """A proxy's hook that has Redis itself refuse a script, by spoiling its count of keys."""
    return lambda data, notes: re.sub(pattern, rb"\1-\r\n", data, flags=re.DOTALL)


def test_a_redis_that_refuses_scripts_with_no_keys_is_played_on(store, launch):
    with Proxy(store.port, refusing(rb"(\r\nEVAL\r\n\$\d+\r\n[^\r]*\r\n\$1\r\n)0\r\n")) as proxy:
        with redis.Redis(port=proxy.port, protocol=2) as client, pytest.raises(redis.ResponseError):
            client.eval("return 1", 0)
        node = launch(Node, f"redis://127.0.0.1:{proxy.port}", *store.with_database)
        assert Game.started(node, "poker-dice").play_out()["status"] == "finished"
        assert warnings(node) == []


def test_a_check_that_fails_shows_rediss_own_error(store, run_dicehall):
    with Proxy(store.port, refusing(rb"(acl_check_cmd[^\r]*\r\n\$1\r\n)\d\r\n")) as proxy:
        url = f"redis://127.0.0.1:{proxy.port}"
        done = run_dicehall("serve", "--port", 0, "--redis-url", url, check=False)
    assert "not an integer" in done.stderr and "right" not in done.stderr


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        (["appendonly no"], "appendonly yes"),
        (["maxmemory 1gb", "maxmemory-policy volatile-lru"], "maxmemory-policy noeviction"),
    ],
)
def test_a_redis_that_would_lose_games_needs_a_flag(lines, advice, launch, run_dicehall):
    store = launch(RedisServer, *lines)
    done = run_dicehall("serve", "--port", 0, "--redis-url", store.url, check=False)
    (line,) = (done.stdout + done.stderr).splitlines()
    assert advice in line and "--allow-volatile-redis" in line
    node = launch(Node, store.url, "--allow-volatile-redis")
    (warning,) = warnings(node)
    assert advice in warning
    run_dicehall("admin", "close-room", Person(node).create().id, "--redis-url", store.url)


def test_a_replica_in_place_of_a_file_and_a_policy_with_no_limit_are_only_warned_of(launch):
    lines = ["appendonly no", "maxmemory-policy volatile-lru", "repl-diskless-sync-delay 0"]
    store = launch(RedisServer, *lines)
    launch(RedisServer, f"replicaof 127.0.0.1 {store.port}")
    eventually(lambda: store.client.set("probe", 1) and store.client.wait(1, 100))
    policy, file = warnings(launch(Node, store.url))
    assert "volatile-lru" in policy and "appendonly yes" in file


def test_rediss_memory_is_a_metric(launch):
    store = launch(RedisServer, "maxmemory 64mb")
    store.client.setrange("ballast", 2**23, "end")
    node = launch(Node, store.url)
    assert eventually(lambda: node.metric("dicehall_redis_memory_limit_bytes")) == 2**26
    assert 2**23 < node.metric("dicehall_redis_memory_bytes") < 2**26


def test_a_user_without_dangerous_commands_starts_with_a_warning(launch):
    node = launch(Node, user_with(launch, "~* &* +@all -@dangerous", "appendonly no")[1])
    (warning,) = warnings(node)
    assert "INFO" in warning
    assert Game.started(node, "poker-dice").play_out()["status"] == "finished"


def test_a_stored_move_is_not_reported_as_failed_for_want_of_a_channel(launch):
    store, url = user_with(launch, "~* &* +@all")
    game = Game.started(launch(Node, url))
    store.client.execute_command("ACL", "SETUSER", "app", "resetchannels")
    assert game.do(game.host, "roll") == game.room


def test_services_on_two_databases_do_not_hear_each_other(launch):
    store = launch(RedisServer)
    game = Game.started(launch(Node, f"{store.url}/0"))
    eventually(lambda: not store.client.keys("*:outbox"))
    for key in store.client.scan_iter():
        store.client.copy(key, key, destination_db=1)
    copy = launch(Node, f"{store.url}/1")
    with game.stream() as original, game.stream(via=copy) as copied:
        game.do(game.host, "roll")
        game.do(game.guest, "resign", via=copy)
        game.do(game.host, "roll")
        assert [copied.next_event().type for _ in range(2)] == ["snapshot", "resigned"]
        assert [original.next_event().type for _ in range(3)] == ["snapshot", "rolled", "rolled"]


def test_an_idle_worker_asks_little_of_redis(launch):
    store = launch(RedisServer)
    launch(Node, store.url)

    def commands():
        return store.client.info("stats")["total_commands_processed"]

    eventually(lambda: commands() > 256)
    time.sleep(1)
    before, began = commands(), time.monotonic()
    time.sleep(3)
    assert (commands() - before) / (time.monotonic() - began) < 20


def test_redis_pys_health_checks_do_not_disturb_a_stream(store, launch):
    url = f"{store.url}?health_check_interval=1&socket_timeout=0.5"
    game = Game.started(launch(Node, url, *store.with_database))
    with game.stream() as stream:
        stream.until("presence")
        time.sleep(3.5)
        game.do(game.host, "roll")
        assert next(stream).type == "rolled"


@pytest.mark.slow
def test_readiness_does_not_wait_for_a_frozen_shard(launch):
    cluster = launch(Cluster)
    node = launch(Node, cluster.url)
    first = cluster.servers[0]
    first.process.send_signal(signal.SIGSTOP)
    try:
        # The probe in the Kubernetes manifest allows two seconds.
        assert all(node.http.get("/readyz", timeout=2).is_success for _ in range(5))
    finally:
        first.process.send_signal(signal.SIGCONT)


def test_a_worker_that_stalls_does_not_blame_redis(launch):
    store = launch(RedisServer)
    game = Game.started(launch(Node, store.url))
    store.client.client_pause(1000, all=False)
    with ThreadPoolExecutor() as pool:
        rolling = pool.submit(game.do, game.host, "roll")
        eventually(lambda: store.client.info("clients")["blocked_clients"])
        game.node.process.send_signal(signal.SIGSTOP)
        time.sleep(3.5)
        game.node.process.send_signal(signal.SIGCONT)
        assert rolling.result() == game.room
    assert warnings(game.node) == []


@pytest.mark.slow
@pytest.mark.parametrize("error", ["+60s", "-60s"])
def test_a_node_with_a_wrong_clock_goes_by_redis(error, launch):
    store = launch(RedisServer)
    game = Person(launch(Node, store.url)).create(seats=SOLO, turn_seconds=30, auto_start=True)
    wrong = launch(Node, store.url, **wrong_clock(error))
    moved_at = datetime.fromisoformat(game.do(game.host, "roll", via=wrong)["updated_at"])
    assert abs((moved_at - datetime.now(UTC)).total_seconds()) < 20
    time.sleep(2)
    assert game.log[-1]["type"] == "rolled"
    (warning,) = warnings(wrong)
    assert "clock" in warning


def test_what_frees_memory_works_while_redis_is_full(launch, run_dicehall):
    store = launch(RedisServer)
    node = launch(Node, store.url)
    closed, erased, shut = Person(node).create(), Game.started(node), Game.started(node)
    store.client.config_set("maxmemory", 1)
    assert refused(shut.send(shut.host, "roll")) == (503, "store_unavailable")
    with shut.stream(url=shut.access["events_url"]) as stream:
        assert ok(closed.host.request("DELETE", closed.path, key="k"))["status"] == "closed"
        assert erased.guest.request("DELETE", "/v1/me").status_code == 204
        run_dicehall("admin", "close-room", shut.id, "--redis-url", store.url)
        stream.until("closed")
    assert store.client.keys(f"*{erased.guest.id}*") == []
