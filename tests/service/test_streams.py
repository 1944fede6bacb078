import contextlib
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import Game, Person, ok, refused
from tests.support.processes import Node, RedisServer, eventually
from tests.support.proxy import Proxy


def versions(messages):
    return [each.data["version"] for each in messages if each.type not in ("snapshot", "presence")]


def without_room(message):
    return {name: value for name, value in message.data.items() if name != "room"}


def end_polling_leases(store, game, in_seconds=0):
    """Saves waiting out the 30 seconds for which creating, joining or polling counts."""
    (key,) = store.client.keys(f"*{game.id}:presence")
    ends = int((time.time() + in_seconds) * 1000) - 1
    store.client.zadd(key, {f"{player}/": ends for player in game.people})


def test_a_spectator_on_another_node_sees_every_move_with_the_room(node, other_node):
    game = Game.started(node, "poker-dice")
    with game.stream(via=other_node) as stream:
        assert stream.response.headers["content-type"].startswith("text/event-stream")
        snapshot, presence = next(stream), next(stream)
        room = game.room
        assert snapshot.data == {"type": "snapshot", "version": 3, "room": room}
        assert f'"{snapshot.id}"' == node.http.get(game.path).headers["etag"]
        assert presence == (None, {"type": "presence", "connected": [0, 1]})
        seen = []
        while room["turn"]:
            room = game.step(room)
            while "room" not in (message := stream.next_event()).data:
                seen.append(message)
            seen.append(message)
            assert (message.data["room"], message.data["version"]) == (room, room["version"])
    assert list(map(without_room, seen)) == game.log[3:]


def test_a_stream_cut_after_each_event_resumes_with_no_gap_or_repeat(node, other_node):
    game = Game.started(node, "poker-dice")
    game.play_out()
    game.rematch()
    room, log = game.play_out(), game.log
    cursor = "0"
    for done in range(len(log) + 1):
        with game.stream(via=other_node, headers={"Last-Event-ID": cursor}, after="1") as stream:
            *missed, snapshot = stream.until("snapshot")
        assert [message.data for message in missed] == log[done:]
        assert snapshot.data == {"type": "snapshot", "version": len(log), "room": room}
        cursor = missed and missed[0].id


@pytest.mark.parametrize("cursor", ["99", "2.0badc0de", "-1", "nonsense", "9" * 30])
def test_a_cursor_that_cannot_be_served_gets_a_snapshot_with_a_gap(node, cursor):
    game = Game.started(node)
    with game.stream(after=cursor) as stream:
        assert next(stream).data == {
            "type": "snapshot",
            "version": 3,
            "gap": True,
            "room": game.room,
        }
        game.do(game.host, "roll")
        assert stream.next_event().type == "rolled"


@pytest.mark.parametrize("held_up", ["request", "answer"])
def test_a_change_between_subscribing_and_the_snapshot_comes_once(held_up, node, store, launch):
    game = Game.started(node)
    subscribed, moved = threading.Event(), threading.Event()

    def on_request(data, notes):
        if b"SSUBSCRIBE" in data:
            subscribed.set()
        notes["reads_log"] = subscribed.is_set() and f"{game.id}:log".encode() in data
        if held_up == "request":
            move(data, notes)

    def move(data, notes):
        if notes.get("reads_log") and not moved.is_set():
            moved.set()
            game.do(game.host, "roll")

    with Proxy(store.port, on_request, move) as proxy:
        slow = launch(Node, f"redis://127.0.0.1:{proxy.port}", *store.with_database)
        game.get("/log")  # So that Redis has the script, and the first answer is the real one.
        with game.stream(via=slow, after="2") as stream:
            messages = stream.until("snapshot")
            game.do(game.host, "score", category="chance")
            messages += stream.until("scored")
    assert versions(messages) == [3, 4, 5]
    snapshot = next(message for message in messages if message.type == "snapshot")
    assert snapshot.data["version"] == {"request": 4, "answer": 3}[held_up]


def test_a_long_log_is_sent_whole(node):
    game = Game.started(node)
    game.do(game.host, "roll")
    for number in range(520):
        game.do(game.host, "hold", held=[number % 5])
    with game.stream(after="0") as stream:
        assert versions(stream.until("snapshot")) == list(range(1, 525))


def test_a_player_reconnects_while_the_old_stream_is_still_open(node, other_node, store):
    game = Game.started(node)
    end_polling_leases(store, game)
    url = game.guest.access["events_url"]
    bearer = {"Authorization": f"Bearer {game.guest.token}"}
    with game.stream() as watcher:
        watcher.until("presence", connected=[])
        with game.stream(via=other_node, headers=bearer) as newest:
            with game.stream(url=url) as old, game.stream(url=url) as new:
                watcher.until("presence", connected=[1])
                game.do(game.host, "roll")
                assert all(each.until("rolled") for each in (old, new, newest, watcher))
            game.do(game.host, "roll")
            assert [message.type for message in watcher.until("rolled")] == ["rolled"]
            assert game.get("/presence") == {"connected": [1]}
        assert next(watcher).data == {"type": "presence", "connected": []}


def test_polling_with_a_token_counts_as_connected_for_thirty_seconds(node, store):
    game = Person(node).create()
    guest = game.join()
    (key,) = store.client.keys(f"*{game.id}:presence")
    assert store.client.zscore(key, f"{guest.id}/") / 1000 - time.time() == pytest.approx(30, abs=5)
    end_polling_leases(store, game, in_seconds=1)
    with game.stream() as watcher:
        watcher.until("presence", connected=[])
        assert refused(game.send(game.host, "start")) == (409, "players_not_connected")
        ok(guest.get(game.path))
        watcher.until("presence", connected=[1])
    assert game.do(game.host, "start")["status"] == "playing"


@pytest.mark.parametrize("by", ["stream", "poll"])
def test_auto_start_begins_when_the_last_person_comes_back(by, node, store):
    game = Person(node).create(seats=[{"kind": "open"}] * 2, auto_start=True)
    first = game.join()
    end_polling_leases(store, game)
    game.join()
    assert game.room["status"] == "lobby"
    if by == "poll":
        assert ok(first.get(game.path))["status"] == "playing"
    else:
        with game.stream(url=first.access["events_url"]) as stream:
            assert next(stream).data["room"]["status"] == "playing"


def test_a_ticket_stops_counting_when_its_player_leaves(node):
    game = Person(node).create()
    guest = game.join()
    with game.stream(url=guest.access["events_url"]) as stream:
        stream.until("presence", connected=[0, 1])
        ok(guest.request("DELETE", f"{game.path}/seats/1"))
        assert stream.until("presence", connected=[0])[0].type == "left"


def test_an_idle_stream_gets_a_keep_alive(node):
    with Person(node).create().stream() as stream:
        stream.until("presence")
        assert next(line for line in stream.lines if line).startswith(":")


def test_a_cut_subscription_is_mended_from_the_log(launch):
    store = launch(RedisServer)
    game = Game.started(launch(Node, store.url))
    with game.stream() as stream:
        messages, room = stream.until("snapshot"), game.room
        for _ in range(12):
            store.client.client_kill_filter(_type="pubsub")
            room = game.step(room)
        while max(versions(messages), default=0) < room["version"]:
            messages.append(next(stream))
    assert versions(messages) == list(range(4, room["version"] + 1))


def test_a_history_that_was_rolled_back_is_noticed(launch):
    store = launch(RedisServer)
    game = Game.started(launch(Node, store.url))
    roll_back = store.save_room(game.id)
    with game.stream() as stream:
        stream.until("snapshot")
        game.do(game.host, "roll")
        lost = stream.until("rolled")[-1]
        roll_back()
        room = game.do(game.guest, "resign")
        assert stream.next_event().data == {
            "type": "snapshot",
            "version": 5,
            "gap": True,
            "room": room,
        }
    assert refused(game.node.http.get(f"{game.path}/log?after={lost.id}")) == (410, "cursor_lost")


def test_closed_streams_leave_no_subscription_behind(node, store):
    game = Person(node).create()
    with game.stream() as first, game.stream() as second:
        assert first.until("presence") and second.until("presence")
        channels = store.client.pubsub_shardchannels(f"*{game.id}")
        assert store.client.pubsub_shardnumsub(*channels) == [(channels[0], 1)]
    eventually(lambda: not store.client.pubsub_shardchannels(f"*{game.id}"))


def test_a_crowd_gets_every_event_of_a_burst_in_order(node):
    game = Game.started(node)
    first = game.do(game.host, "roll")["version"] + 1
    with contextlib.ExitStack() as stack:
        crowd = [stack.enter_context(game.stream()) for _ in range(80)]
        for stream in crowd:
            stream.until("snapshot")
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(lambda n: game.do(game.host, "hold", held=[n % 5]), range(40)))
        last = game.do(game.host, "resign")["version"]
        for stream in crowd:
            versions = [each.data["version"] for each in stream.until("finished") if each.id]
            assert versions == list(range(first, last + 1))
