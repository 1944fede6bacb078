"""What is answered while a replica lags, and when a primary turns into one."""

import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicehall.core.rooms.store import _CONFIRM
from tests.support.api import SOLO, Game, Person, ok, refused
from tests.support.processes import Node, eventually, free_port
from tests.support.proxy import Proxy
from tests.support.topologies import Cluster, Sentinel


def assert_held_up(game, count, **options):
    answer = game.send(game.host, "roll", **options)
    assert refused(answer) == (503, "store_unavailable")
    assert f"missing a replica: {count}" in answer.json()["detail"]
    assert options.get("via", game.node).metric("dicehall_replicas_missing") >= 1


def awaited(node):
    return node.metric("dicehall_replicas_awaited")


def test_neither_a_move_nor_its_repeat_is_answered_before_the_replica_has_it(
    primary, replica, launch
):
    game = Game.started(launch(Node, primary.url))
    with game.stream() as stream:
        stream.until("snapshot")
        replica.process.send_signal(signal.SIGSTOP)
        for _ in range(2):
            assert_held_up(game, "0 of 1", key="k")
        ahead = stream.until("rolled")[-1].data["room"]
    replica.process.send_signal(signal.SIGCONT)
    assert game.do(game.host, "roll", key="k") == ahead
    assert game.node.metric("dicehall_replicas_missing") == 0


def test_a_lone_servers_replica_that_has_left_is_awaited_unless_told(primary, replica, launch):
    game = Game.started(launch(Node, primary.url))
    hasty = launch(Node, primary.url, "--wait-for-replicas", 0)
    replica.client.replicaof("no", "one")
    assert_held_up(game, "0 of 1")
    assert game.do(game.host, "roll", via=hasty)["turn"]["dice"]


@pytest.mark.slow
def test_sentinel_has_every_replica_awaited_that_is_up_and_at_least_one(launch):
    topology = launch(Sentinel, replicas=2)
    _, promoted, attached = topology.servers
    game = Game.started(node := launch(Node, topology.url))
    # A failover's first step, made to last: Sentinel is told not to undo it.
    for sentinel in topology.sentinels:
        sentinel.client.execute_command("SENTINEL", "DEBUG", "PUBLISH-PERIOD", 60_000)
    promoted.client.replicaof("no", "one")
    assert_held_up(game, "1 of 2", key="k")
    assert_held_up(game, "1 of 2", key="k", via=launch(Node, topology.url))

    promoted.kill()
    eventually(lambda: game.send(game.host, "roll", key="k").is_success)
    attached.kill()
    watcher = topology.sentinels[0].client
    eventually(lambda: all(each["is_sdown"] for each in watcher.sentinel_slaves("main")))
    assert_held_up(game, "0 of 1", via=launch(Node, topology.url))
    assert awaited(node) == 1


@pytest.mark.slow
def test_a_clusters_new_primary_takes_no_moves_until_it_has_a_replica(launch):
    cluster = launch(Cluster)
    game = Game.started(launch(Node, cluster.url))
    dead = next(each for each in cluster.primaries if each.client.keys(f"*:room:{game.id}"))
    dead.kill()
    cluster.wait_for_a_successor()
    eventually(lambda: "replica" in game.send(game.host, "roll", key="k").json()["detail"])
    assert awaited(game.node) == awaited(launch(Node, cluster.url)) == 1
    cluster.bring_back(dead)
    eventually(lambda: game.send(game.host, "roll", key="k").is_success)


@pytest.fixture
def node_and_undo(primary, replica, launch):
    """`undo(action)` runs the action between a repeat's read and its confirmation."""
    confirm, pending = _CONFIRM.sha.encode(), []

    def restore_before_confirming(data, notes):
        if confirm in data and pending:
            pending.pop()()

    with Proxy(primary.port, on_request=restore_before_confirming) as proxy:
        url = f"redis://127.0.0.1:{proxy.port}"
        yield launch(Node, url), pending.append
    assert not pending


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
    game = Game.started(launch(Node, primary.url))
    eventually(lambda: not primary.client.keys("*:outbox"))
    replica.process.send_signal(signal.SIGSTOP)
    with ThreadPoolExecutor() as pool:
        rolling = pool.submit(game.send, game.host, "roll")
        eventually(lambda: game.room["turn"]["dice"])
        assert game.log and not rolling.done()
        assert primary.client.info("clients")["blocked_clients"] == 1
        assert refused(rolling.result()) == (503, "store_unavailable")
