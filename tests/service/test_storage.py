import json
import time
from datetime import datetime

import pytest
from redis.crc import key_slot

from dicehall.storage.formats import FORMAT
from tests.support.api import SOLO, Game, Person, refused
from tests.support.processes import Node, RedisServer, eventually

DAY = 24 * 3600


def test_every_key_expires_and_a_rooms_keys_share_a_slot(launch):
    store = launch(RedisServer)
    game = Game.started(launch(Node, store.url), turn_seconds=600)
    with game.stream(url=game.access["events_url"]):
        game.do(game.host, "roll", key="k")
        eventually(lambda: len(store.client.keys("*:player:rooms")) == 2)
        keys = store.client.keys()
        assert len(keys) >= 12
        assert [key for key in keys if store.client.pttl(key) == -1] == []
    own = [key for key in keys if f":room:{game.id}".encode() in key or key.endswith(b":due")]
    assert len(own) >= 4
    assert len({key_slot(key) for key in own}) == 1


def test_a_room_lives_30_days_but_an_unvisited_or_closed_one_a_day(node, store):
    def days_left():
        promised = datetime.fromisoformat(game.room["expires_at"]).timestamp()
        for key in store.client.keys(f"*:room:{game.id}") + store.client.keys(f"*{game.id}:log"):
            assert store.client.pexpiretime(key) / 1000 == pytest.approx(promised, abs=0.001)
        return round((promised - time.time()) / DAY, 2)

    game = Person(node).create()
    assert days_left() == 1
    game.join()
    assert days_left() == 30
    game.host.request("DELETE", game.path)
    assert days_left() == 1


def test_an_expired_room_is_gone_from_everywhere(store, launch):
    game = Person(launch(Node, store.url, "--room-ttl-seconds", 1)).create()
    eventually(lambda: game.node.http.get(game.path).status_code == 404)
    assert game.host.get("/v1/me/rooms").json()["items"] == []


def test_a_player_lives_a_year_from_their_last_visit(node, store):
    person = Person(node)
    (key,) = store.client.keys(f"*{person.id}*:player")
    store.client.expire(key, 100)
    person.get("/v1/me/stats")
    assert 365 <= store.client.ttl(key) / DAY <= 367


@pytest.mark.parametrize("later", ["format", "scheme"])
def test_a_room_from_a_later_release_is_refused_and_left_untouched(later, node, store):
    game = Person(node).create(seats=SOLO, auto_start=True)
    (key,) = store.client.keys(f"*:room:{game.id}")
    if later == "format":
        store.client.hset(key, mapping={"format": FORMAT + 1, "record": "something new"})
    else:
        record = json.loads(store.client.hget(key, "record"))
        record["room"]["fairness"]["scheme"] = 3
        store.client.hset(key, "record", json.dumps(record))
    store.client.hset(key, "revision", "0000beef")
    before = store.client.dump(key)
    for answer in (game.send(game.host, "roll"), node.http.get(f"{game.path}/log")):
        assert refused(answer) == (503, "node_outdated")
        assert answer.headers["retry-after"]
    assert store.client.dump(key) == before


def test_the_log_is_trimmed_by_whole_rounds(store, launch):
    node = launch(Node, store.url, "--rounds-kept", 2)
    game = Game.started(node, "poker-dice")
    rolls = []
    for number in range(1, 6):
        roller = game.people[game.room["seats"][game.room["turn"]["seat"]]["player_id"]]
        rolls.append((roller, game.do(roller, "roll", key=f"roll-{number}")))
        game.play_out()
        game.rematch()

    assert [each["round"] for each in game.get("/rounds")["items"]] == [4, 5]
    assert game.get("/rounds/4")["events"][0]["type"] == "started"
    assert refused(node.http.get(f"{game.path}/rounds/3")) == (410, "round_gone")
    assert game.do(rolls[3][0], "roll", key="roll-4") == rolls[3][1]
    assert refused(game.send(rolls[2][0], "roll", key="roll-3")) == (410, "round_gone")
    assert (game.log[0]["type"], game.log[0]["round"]) == ("rematch_voted", 3)
    assert refused(node.http.get(f"{game.path}/log?after=0")) == (410, "cursor_lost")
    with game.stream(after="0") as stream:
        assert next(stream).data["gap"] is True
    (key,) = store.client.keys(f"*:room:{game.id}")
    checkpoints = {field for field in store.client.hkeys(key) if field.startswith(b"round:")}
    assert checkpoints == {b"round:3", b"round:4", b"round:5"}


def test_a_turn_is_queued_only_while_the_server_must_act_on_it(node, store):
    seats = [{"kind": "player"}, {"kind": "computer"}]
    game = Person(node).create(seats=seats, auto_start=True, computer_delay_ms=500)

    def is_queued():
        return any(
            store.client.zscore(key, f"{game.id}:turn") for key in store.client.keys("*:due")
        )

    game.do(game.host, "roll")
    assert not is_queued()
    game.do(game.host, "score", category="chance")
    assert is_queued()
    eventually(lambda: game.room["turn"]["seat"] == 0)
    assert not is_queued()


@pytest.mark.parametrize("lost", ["the log", "the log, and play goes on", "a pack"])
def test_a_log_with_a_hole_is_an_error(lost, launch):
    store = launch(RedisServer)
    game = Game.started(launch(Node, store.url, "--pack-after-seconds", 1), "poker-dice")
    if lost == "a pack":
        game.play_out()
        eventually(lambda: store.packed_rounds(game.id))
        store.client.hdel(*store.client.keys(f"*:room:{game.id}"), "pack:1")
    else:
        store.client.delete(*store.client.keys(f"*{game.id}:log"))
    if lost != "the log":
        game.play_out()
        for part in ("/rounds/1", "/rounds/1/review"):
            assert refused(game.node.http.get(game.path + part)) == (410, "log_damaged")
    assert refused(game.node.http.get(f"{game.path}/log")) == (410, "log_damaged")
    with game.stream(after="1") as stream:
        assert next(stream).data["gap"] is True
