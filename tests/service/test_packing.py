"""Packing changes what Redis holds, and nothing that a caller can see."""

import pytest

from dicehall.storage.client import Script
from tests.support.api import SOLO, Game, Person, ok, refused
from tests.support.processes import Node, RedisServer, eventually
from tests.support.proxy import Cut, Proxy

SOON = ("--pack-after-seconds", 1)


def everything_about(game, repeats):
    """What the past can be asked, from every place in it."""
    with game.stream(after="0") as stream:
        first = next(stream)
    version, asked = game.room["version"], ["", "/log", "/rounds", "/rounds?after=2&limit=1"]
    asked += [f"/rounds/{number}{part}" for number in range(6) for part in ("", "/review")]
    asked += [f"/log?after={after}&limit={n}" for after in range(version + 2) for n in (1, 17)]
    seen = [first, *(game.node.http.get(game.path + each).text for each in asked)]
    page = {"next": None}
    while (page := game.get("/log", limit=1, after=page["next"] or ""))["next"]:
        with game.stream(after=page["next"]) as stream:
            seen.append(stream.until("snapshot"))
    for person, key in repeats:
        again = game.send(person, "roll", key=key)
        seen.append((again.text, again.headers.get("etag")))
    return seen


@pytest.mark.parametrize("rounds_kept", [50, 2])
def test_the_past_reads_the_same_after_packing(rounds_kept, launch):
    store, kept = launch(RedisServer), ("--rounds-kept", rounds_kept)
    game = Game.started(launch(Node, store.url, *kept, "--pack-after-seconds", 3600), "poker-dice")
    repeats = []
    for number in range(4):
        room = game.rematch() if number else game.room
        roller = game.people[room["seats"][room["turn"]["seat"]]["player_id"]]
        repeats.append((roller, f"roll-{number}"))
        game.do(roller, "roll", key=f"roll-{number}")
        game.do(roller, "hold", held=[0])
        game.play_out()
        if number == 2:
            game.do(game.guest, "rematch")
            ok(game.guest.request("DELETE", f"{game.path}/rematch"))
    game.do(game.guest, "rematch", seed="waiting")
    before = everything_about(game, repeats)
    game.node.stop()

    (queue,) = store.client.keys("*:jobs")
    store.client.zadd(queue, {f"{game.id}:pack": 0})
    game.node = launch(Node, store.url, *kept, *SOON)
    eventually(lambda: store.packed_rounds(game.id) == [1, 2, 3, 4][-rounds_kept:])
    assert store.client.llen(*store.client.keys("*:log")) == 1
    assert everything_about(game, repeats) == before
    eventually(lambda: not store.client.keys("*:jobs"))


def test_packs_are_dropped_with_their_rounds_and_expire_with_the_room(launch):
    store = launch(RedisServer)
    game = Game.started(launch(Node, store.url, "--rounds-kept", 1, *SOON), "poker-dice")
    for number in (1, 2, 3):
        room = game.play_out()
        eventually(lambda number=number: number in store.packed_rounds(game.id))
        assert game.get(f"/rounds/{number}")["result"] == room["result"]
        game.rematch()
    assert store.packed_rounds(game.id) == [2, 3]
    assert refused(game.node.http.get(f"{game.path}/rounds/2")) == (410, "round_gone")
    assert [key for key in store.client.scan_iter() if store.client.pttl(key) == -1] == []


def test_a_repeat_is_confirmed_with_replicas_when_the_whole_log_is_packed(launch):
    store = launch(RedisServer, "repl-diskless-sync-delay 0")
    launch(RedisServer, f"replicaof 127.0.0.1 {store.port}")
    eventually(lambda: store.client.set("probe", 1) and store.client.wait(1, 100))
    game = Game.started(launch(Node, store.url, "--wait-for-replicas", 1, *SOON))
    room = game.do(game.host, "resign", key="k")
    eventually(lambda: store.packed_rounds(game.id))
    assert game.do(game.host, "resign", key="k") == room


@pytest.mark.slow
@pytest.mark.parametrize("moment", ["before", "after"])
def test_packing_is_finished_by_another_node_wherever_one_is_killed(moment, launch):
    store, script = launch(RedisServer), Script("dicehall.core.rooms.packing", "pack_round")
    store.client.script_load(script.source)

    def on_request(data, notes):
        notes["is_step"] = script.sha.encode() in data
        if moment == "before":
            kill(data, notes)

    def kill(data, notes):
        if notes.get("is_step"):
            doomed.kill()
            raise Cut

    with Proxy(store.port, on_request, kill) as proxy:
        doomed = launch(Node, f"redis://127.0.0.1:{proxy.port}", *SOON)
        game = Person(doomed).create(seats=SOLO, auto_start=True)
        game.play_out()
        log = game.log
        eventually(lambda: doomed.process.poll() is not None)
    game.node = launch(Node, store.url, *SOON)
    eventually(lambda: not store.client.keys("*:jobs"))
    assert (store.packed_rounds(game.id), game.log) == ([1], log)
