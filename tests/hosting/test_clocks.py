from datetime import datetime, timedelta

import pytest

from tests.support.api import SOLO, Game, Person, refused
from tests.support.processes import Node, RedisServer, eventually


def kinds(log):
    return [event["type"] for event in log]


@pytest.mark.slow
def test_a_clock_fires_once_with_nobody_connected_and_its_own_node_dead(launch):
    store = launch(RedisServer)
    doomed, *survivors = (launch(Node, store.url) for _ in range(3))
    games = [Person(doomed).create(seats=SOLO, turn_seconds=5, auto_start=True) for _ in range(8)]
    deadline = datetime.fromisoformat(games[0].room["turn"]["deadline"])
    doomed.kill()
    for game in games:
        game.node = survivors[0]
        eventually(lambda game=game: game.room["status"] == "finished", 40)
        assert kinds(game.log[2:]) == [
            *("timed_out", "rolled", "scored") * 2,
            *("timed_out", "resigned", "finished"),
        ]
        assert game.room["result"]["reason"] == "abandoned"
    started, timed_out = (datetime.fromisoformat(event["at"]) for event in games[0].log[1:3])
    assert started + timedelta(seconds=5) == deadline <= timed_out
    assert (
        sum(node.metric('dicehall_due_lateness_seconds_count{kind="turn"}') for node in survivors)
        >= 24
    )
    eventually(lambda: not store.client.keys("*:due"))


def test_abandoning_frees_someone_whose_opponent_has_vanished(store, launch):
    game = Game.started(launch(Node, store.url, "--abandon-after-seconds", 1))
    assert game.room["turn"]["deadline"] is None
    (presence,) = store.client.keys(f"*{game.id}:presence")
    store.client.delete(presence)
    with game.stream(url=game.access["events_url"]) as stream:
        stream.until("presence", connected=[0])
        began = datetime.fromisoformat(game.room["updated_at"])
        eventually(lambda: datetime.now(began.tzinfo) > began + timedelta(seconds=1))
        assert refused(game.send(game.guest, "abandon")) == (409, "player_not_gone")
    eventually(lambda: game.send(game.guest, "abandon").is_success)
    room = game.room
    assert (room["result"]["reason"], room["result"]["winner"]) == ("abandoned", None)
    assert room["fairness"]["secret"]
