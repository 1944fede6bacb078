"""What is answered while a replica lags, and when a primary turns into one."""

import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicehall.storage.database import Script
from tests.support.api import SOLO, Game, Person, ok, refused
from tests.support.processes import Node, RedisServer, eventually, free_port
from tests.support.proxy import Proxy


@pytest.fixture
def primary(launch):
    return launch(RedisServer, "repl-diskless-sync-delay 0")


@pytest.fixture
def replica(primary, launch):
    replica = launch(RedisServer, f"replicaof 127.0.0.1 {primary.port}")
    eventually(lambda: primary.client.set("probe", 1) and primary.client.wait(1, 100))
    return replica


def test_neither_a_move_nor_its_repeat_is_answered_before_the_replica_has_it(
    primary, replica, launch
):
    game = Game.started(launch(Node, primary.url, "--wait-for-replicas", 1))
    with game.stream() as stream:
        stream.until("snapshot")
        replica.process.send_signal(signal.SIGSTOP)
        for _ in range(2):
            assert refused(game.send(game.host, "roll", key="k")) == (503, "store_unavailable")
        ahead = stream.until("rolled")[-1].data["room"]
    replica.process.send_signal(signal.SIGCONT)
    assert game.do(game.host, "roll", key="k") == ahead


@pytest.fixture
def node_and_undo(primary, replica, launch):
    """`undo(action)` runs the action between a repeat's read and its confirmation."""
    confirm, pending = Script("dicehall.rooms.store", "confirm").sha.encode(), []

    def restore_before_confirming(data, notes):
        if confirm in data and pending:
            pending.pop()()

    with Proxy(primary.port, on_request=restore_before_confirming) as proxy:
        url = f"redis://127.0.0.1:{proxy.port}"
        yield launch(Node, url, "--wait-for-replicas", 1), pending.append


def test_a_repeated_move_is_not_answered_from_a_history_that_was_lost(primary, node_and_undo):
    node, undo = node_and_undo
    game = Game.started(node)
    roll_back = primary.save_room(game.id)
    lost = game.send(game.host, "roll", key="k")
    undo(roll_back)
    again = game.send(game.host, "roll", key="k")
    assert again.headers["etag"] != lost.headers["etag"]
    assert ok(again)["version"] == ok(lost)["version"]
    assert ok(again) == game.room


def test_a_repeated_creation_is_not_answered_with_a_room_that_was_lost(primary, node_and_undo):
    node, undo = node_and_undo
    host, body = Person(node), {"variant": "yatzy", "seats": SOLO}
    host.post("/v1/rooms", body, key="k").raise_for_status()
    undo(lambda: primary.client.delete(*primary.client.keys("*:room:*")))
    room = host.post("/v1/rooms", body, key="k").json()["room"]
    assert ok(host.get(f"/v1/rooms/{room['id']}")) == room


@pytest.mark.parametrize("connections", ["cut", "kept"])
def test_a_demoted_primary_is_not_read_from(connections, primary, launch):
    game = Game.started(launch(Node, primary.url))
    primary.client.replicaof("127.0.0.1", free_port())
    if connections == "cut":
        primary.client.client_kill_filter(_type="normal")
    else:
        assert refused(game.send(game.host, "roll")) == (503, "store_unavailable")
    assert refused(game.node.http.get(game.path)) == (503, "store_unavailable")
    primary.client.replicaof("no", "one")
    assert game.do(game.host, "roll")["turn"]["dice"]


def test_a_replica_is_refused_at_start(replica, run_dicehall):
    done = run_dicehall("serve", "--port", 0, "--redis-url", replica.url, check=False)
    (line,) = done.stderr.splitlines()
    assert "is a replica" in line


def test_reads_do_not_wait_behind_a_write_that_waits_for_the_replica(primary, replica, launch):
    game = Game.started(launch(Node, primary.url, "--wait-for-replicas", 1))
    eventually(lambda: not primary.client.keys("*:outbox"))
    replica.process.send_signal(signal.SIGSTOP)
    with ThreadPoolExecutor() as pool:
        rolling = pool.submit(game.send, game.host, "roll")
        eventually(lambda: primary.client.info("clients")["blocked_clients"])
        assert game.room["turn"]["dice"] and game.log
        assert primary.client.info("clients")["blocked_clients"] == 1
        assert refused(rolling.result()) == (503, "store_unavailable")
