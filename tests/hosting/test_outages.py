"""Nobody loses on time because no move could be made, and no secret is shown too soon."""

import json
import signal
import time
from datetime import datetime

import pytest

from tests.support.api import SOLO, Game, Person, ok, refused
from tests.support.databases import Sqlite
from tests.support.history import history_of
from tests.support.processes import Node, eventually


def due_at(store, job):
    return max(store.client.zscore(key, job) or 0 for key in store.client.keys("*:due")) / 1000


def let_the_grace_run_out(store):
    (pulse,) = store.client.keys("*:pulse")
    store.client.set(pulse, json.dumps([1000 * time.time() + 1000, 0, 0]))
    for queue in store.client.keys("*:due") + store.client.keys("*:jobs"):
        store.client.zadd(queue, dict.fromkeys(store.client.zrange(queue, 0, -1), 1))
    store.client.zadd(
        "dicehall:busy-partitions", dict.fromkeys(range(256), int(1000 * time.time()))
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    "away", ["node", pytest.param("redis", marks=pytest.mark.quick), "replica", "memory"]
)
def test_clocks_and_matches_wait_30_seconds_after_an_outage(away, primary, replica, launch):
    node = launch(Node, primary.url, "--wait-for-replicas", 1, "--abandon-after-seconds", 1)
    clocked = Person(node).create(seats=SOLO, turn_seconds=5, auto_start=True)
    match, unclocked = Game.matched(Person(node), Person(node)), Game.started(node)
    (key,) = primary.client.keys("*:match:*")
    primary.client.set(
        key,
        json.dumps(
            json.loads(primary.client.get(key)) | {"made_ms": int(1000 * time.time()) - 25_000}
        ),
    )
    primary.client.delete(*primary.client.keys("*:presence"))
    deadline = datetime.fromisoformat(clocked.room["turn"]["deadline"]).timestamp()
    leave, come_back = {
        "node": (node.kill, node.start),
        "redis": (primary.stop, primary.start),
        "replica": (replica.kill, replica.start),
        "memory": [
            lambda size=size: primary.client.config_set("maxmemory", size) for size in (1, 0)
        ],
    }[away]
    leave()
    time.sleep(deadline + 1.5 - time.time())
    back_at = time.time()
    come_back()

    eventually(lambda: due_at(primary, f"{clocked.id}:turn") > back_at + 29, 20)
    assert due_at(primary, f"{clocked.id}:turn") < time.time() + 30
    later = Person(node).create(seats=SOLO, turn_seconds=5, auto_start=True)
    assert refused(unclocked.send(unclocked.guest, "abandon")) == (409, "player_not_gone")
    assert (
        datetime.fromisoformat(unclocked.get("/absence")["can_abandon_at"]).timestamp()
        > back_at + 29
    )
    assert ok(match.host.get("/v1/me/seek"))["room_id"] == match.id
    if away == "node":
        eventually(lambda: later.room["version"] > 2)
    assert (clocked.room["version"], match.room["status"]) == (2, "lobby")

    let_the_grace_run_out(primary)
    eventually(lambda: clocked.room["version"] > 2 and match.room["status"] == "closed")
    assert unclocked.do(unclocked.guest, "abandon")["result"]["reason"] == "abandoned"


def test_an_idle_node_sends_redis_under_20_commands_a_second(primary, replica, launch):
    launch(Node, primary.url, "--wait-for-replicas", 1)

    def commands():
        return primary.client.info("stats")["total_commands_processed"]

    time.sleep(1.5)
    before = commands()
    time.sleep(3)
    assert commands() - before < 3 * 20


@pytest.mark.parametrize("then", ["the replica catches up", "the end is undone"])
def test_no_secret_is_shown_and_nothing_counted_until_the_replica_has_the_end(
    then, primary, replica, launch
):
    database = Sqlite(primary.folder / "history.sqlite")
    node = launch(Node, primary.url, "--wait-for-replicas", 1, *database.flags)
    game = Game.started(node)
    eventually(lambda: game.guest.listed("/v1/me/rooms") and not primary.client.keys("*:outbox"))
    roll_back = primary.save_room(game.id)
    with game.stream() as stream, game.guest.inbox() as inbox:
        stream.until("snapshot"), inbox.until("inbox")
        replica.process.send_signal(signal.SIGSTOP)
        assert refused(game.send(game.host, "resign", key="k"))[0] == 503
        assert b'"finished"' in primary.client.lindex(*primary.client.keys("*:log"), -1)
        for path in (game.path, f"{game.path}/log", f"{game.path}/rounds/1", "/v1/me/rooms"):
            assert refused(game.guest.get(path))[0] == 503
        assert ok(game.guest.get("/v1/me/stats"))["rounds"] == 0
        assert not primary.client.keys("*{history}*") and game.guest.history() == []
        if then == "the end is undone":
            roll_back()
            primary.client.delete(*primary.client.keys(f"*{game.id}:[oph][uai][tcs]*"))
            # As in a failover, so that the replica confirms nothing that was read before it.
            primary.client.client_kill_filter(_type="normal", skipme=True)
        replica.process.send_signal(signal.SIGCONT)

        if then == "the end is undone":
            eventually(lambda: game.send(game.host, "roll", key="roll").is_success)
            # It starts afresh if it has looked while the room was being put back.
            shown = stream.next_event()
            assert shown.type in ("rolled", "snapshot")
            assert not shown.data.get("room", {}).get("result")
            assert next(inbox).data["room"]["fairness"]["secret"] is None
        else:
            assert stream.until("finished")[-1].data["secret"]
            assert next(inbox).data["room"]["fairness"]["secret"]
            eventually(lambda: ok(game.guest.get("/v1/me/stats"))["rounds"] == 1)
        eventually(lambda: game.send(game.guest, "resign").status_code != 503)
        (kept,) = history_of(game.guest, 1)
        assert kept["result"]["winner"] == (0 if then == "the end is undone" else 1)
