"""Requests that wait, in place of a stream."""

import contextlib
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from dicehall_client import Client
from tests.hosting.test_deploy import Nginx
from tests.support.api import Game, Person, ok, refused
from tests.support.processes import ROOT, Node, RedisServer, eventually, require_program, run
from tests.support.proxy import Proxy
from tests.support.topologies import Sentinel


def waiting_on(node):
    return node.metric("dicehall_waiting_requests")


@contextlib.contextmanager
def asking(person, path, node=None):
    """Gives the answer to come, once the request is waiting."""
    node = node or person.node
    before = waiting_on(node)
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(person.get, path, via=node, timeout=30)
        eventually(lambda: waiting_on(node) > before or answer.done())
        assert not answer.done(), answer.result().text
        yield answer


def woken(answer):
    """Long before its 20 seconds are up."""
    return answer.result(12)


def test_a_change_on_another_node_wakes_a_request_with_the_usual_answer(node, other_node):
    game = Game.started(node)
    with asking(game.guest, f"{game.path}?after={game.room['version']}&wait=999") as answer:
        game.do(game.host, "roll", via=other_node)
        usual = node.http.get(game.path)
        assert (woken(answer).json(), woken(answer).headers["etag"]) == (
            usual.json(),
            usual.headers["etag"],
        )
    assert game.get(after=1, wait=20) == game.get(after=999, wait=20) == usual.json()


def test_a_wait_for_ones_turn_outlasts_the_others_moves_and_ends_with_the_round(node, other_node):
    game = Game.started(node)
    path = f"{game.path}?until=turn&wait=20"
    with asking(game.guest, path, other_node) as answer:
        game.do(game.host, "roll"), game.do(game.host, "roll")
        assert game.get("/presence")["connected"] == [0, 1] and not answer.done()
        game.do(game.host, "score", category="chance")
        assert ok(woken(answer))["turn"]["seat"] == 1
    with asking(game.host, path) as answer:
        game.do(game.guest, "resign")
        assert ok(woken(answer))["status"] == "finished"


def test_when_the_time_is_up_the_answer_is_the_usual_one(node):
    game, began = Game.started(node), time.monotonic()
    assert game.get(after=game.room["version"], wait=1) == game.room
    assert game.guest.listed("/v1/me/rooms", turn="mine", wait=1) == []
    assert time.monotonic() - began > 1.9
    assert waiting_on(node) == node.metric("dicehall_open_streams") == 0


def test_a_wait_for_any_turn_hears_of_a_room_that_is_new(node, other_node):
    me, friend = Person(node), Person(node)
    with asking(me, "/v1/me/rooms?turn=mine&wait=20", other_node) as answer:
        (game := friend.create(auto_start=True)).join(me)
        game.do(friend, "roll"), game.do(friend, "score", category="chance")
        assert [room["id"] for room in ok(woken(answer))["items"]] == [game.id]


def test_a_wait_for_a_seek_ends_with_its_match_or_its_end(node, other_node):
    me, terms = Person(node), {"variant": "yatzy"}
    ok(me.post("/v1/me/seek", terms))
    with asking(me, "/v1/me/seek?wait=20") as answer:
        me.request("DELETE", "/v1/me/seek", via=other_node)
        assert refused(woken(answer)) == (404, "no_seek")
    ok(me.post("/v1/me/seek", terms))
    with asking(me, "/v1/me/seek?wait=20") as answer:
        match = ok(Person(other_node).post("/v1/me/seek", terms))
        assert ok(woken(answer))["room_id"] == match["room_id"]


@pytest.mark.parametrize(
    "query", ["wait=5", "after=1&wait=0", "after=x&wait=5", "until=dawn&wait=5", "after=1&wait=1.5"]
)
def test_a_wait_that_makes_no_sense_is_refused(node, query):
    game = Game.started(node)
    assert refused(game.host.get(f"{game.path}?{query}")) == (400, "invalid_request")
    assert refused(node.http.get(f"{game.path}?until=turn&wait=5")) == (401, "missing_token")


def test_a_token_that_ends_ends_its_waits(node, other_node):
    game = Game.started(node)
    with (
        asking(game.guest, f"{game.path}?until=turn&wait=20") as of_the_room,
        asking(game.guest, "/v1/me/rooms?turn=mine&wait=20") as of_the_list,
    ):
        ok(game.guest.post("/v1/me/token", via=other_node))
        assert {refused(woken(of_the_room)), refused(woken(of_the_list))} == {
            (401, "invalid_token")
        }


def test_a_caller_who_hangs_up_is_no_longer_counted(node):
    game = Game.started(node)
    with socket.create_connection(("127.0.0.1", node.port)) as caller:
        query = f"after={game.room['version']}&wait=20"
        caller.sendall(f"GET {game.path}?{query} HTTP/1.1\r\nHost: x\r\n\r\n".encode())
        eventually(lambda: waiting_on(node))
    eventually(lambda: waiting_on(node) == node.metric("dicehall_open_streams") == 0, 10)


def test_waits_count_as_streams_hold_up_nothing_and_are_answered_at_a_shutdown(launch):
    node = launch(
        Node, launch(RedisServer).url, "--streams-per-address", 12, "--requests-at-once", 1
    )
    game = Game.started(node)
    paths = [f"{game.path}?until=turn&wait=20", *["/v1/me/rooms?turn=mine&wait=20"] * 11]
    with contextlib.ExitStack() as stack:
        answers = [stack.enter_context(asking(game.guest, path)) for path in paths]
        assert refused(game.guest.get(paths[0])) == (429, "too_many_streams")
        assert game.guest.listed("/v1/me/rooms") == [game.id] and game.room
        assert node.stop() == 0
        assert [woken(each).status_code for each in answers] == [200] * 12


def test_a_change_between_the_read_and_the_wait_is_not_missed(store, node, launch):
    game = Game.started(node)
    version, rolled = game.room["version"], []

    def roll_first(data, _):
        if b"SSUBSCRIBE" in data and game.id.encode() in data and not rolled:
            rolled.append(game.do(game.host, "roll"))

    with Proxy(store.port, on_request=roll_first) as proxy:
        behind = launch(Node, f"redis://127.0.0.1:{proxy.port}")
        answer = httpx.get(f"{behind.url}{game.path}?after={version}&wait=20", timeout=8)
        assert [answer.json()] == rolled
        behind.stop()


def test_a_change_while_the_subscription_is_cut_is_not_missed(store, node, other_node):
    game = Game.started(node)
    with asking(game.guest, f"{game.path}?after={game.room['version']}&wait=20") as answer:
        node.process.send_signal(signal.SIGSTOP)
        try:
            store.client.client_kill_filter(_type="pubsub")
            rolled = game.do(game.host, "roll", via=other_node)
        finally:
            node.process.send_signal(signal.SIGCONT)
        assert ok(woken(answer)) == rolled


def test_both_clients_wait(node):
    require_program("node")
    with Client(node.url, timeout=0.5) as client:
        room = client.create_room("yatzy", seats=["open", "player"], auto_start=True)
        client.seek("yatzy")
        assert client.get_seek(wait=1).status == "waiting"
        assert client.saved_games(turn="mine", wait=1) == []
        script = f"""
            import {{ Client }} from "{ROOT}/clients/javascript/dicehall.js";
            const room = await new Client("{node.url}").join("{room.link}");
            while (!room.isMyTurn) await room.waitForTurn();
            await room.roll();
            await room.score("chance");
            console.log((await room.waitForChange()).turn.dice.length);
        """
        with ThreadPoolExecutor() as pool:
            guest = pool.submit(run, "node", "--input-type=module", "-e", script)
            assert room.wait_for_turn().turn.seat == 1
            eventually(lambda: waiting_on(node))
            room.roll()
            assert guest.result().stdout == "5\n"
        assert room.wait_for_change(1).version == room.refresh().version


@pytest.mark.slow
def test_a_wait_outlasts_a_failover(launch):
    topology = launch(Sentinel, replicas=2)
    game = Game.started(launch(Node, topology.url))
    with asking(game.guest, f"{game.path}?after={game.room['version']}&wait=20") as answer:
        topology.primaries[0].kill()
        eventually(lambda: game.send(game.host, "roll", key="one roll").is_success, 60)
        # On a busy machine the time may be up first, which a caller answers by asking again.
        if answer.result().status_code == 503 or not ok(answer.result())["turn"]["dice"]:
            assert answer.result().elapsed.total_seconds() > 19


@pytest.mark.slow
def test_the_longest_wait_and_a_hang_up_pass_through_the_supplied_nginx(node, other_node, launch):
    nginx, game = launch(Nginx, [node, other_node]), Game.started(node)
    url = f"http://127.0.0.1:{nginx.port}{game.path}?after={game.room['version']}&wait=60"
    with pytest.raises(httpx.ReadTimeout):
        httpx.get(url, timeout=2)
    eventually(lambda: waiting_on(node) == waiting_on(other_node) == 0, 10)

    answer = httpx.get(url, timeout=40)
    assert ok(answer) == game.room and answer.elapsed.total_seconds() > 19
