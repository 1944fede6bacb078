"""A node builds on the room as it left it, which must never show when the room has moved on."""

from collections import Counter

import pytest

from tests.support.api import Game, refused
from tests.support.processes import Node, RedisServer


@pytest.fixture
def game(node):
    """A game in which `node` has made the latest move, and knows the host's keys."""
    game = Game.started(node)
    game.do(game.host, "roll", key="first")
    return game


def test_a_move_that_only_the_remembered_room_forbids_is_made(game, other_node):
    game.do(game.host, "score", category="chance", via=other_node)
    assert game.do(game.guest, "roll")["turn"]["seat"] == 1


def test_a_move_that_only_the_remembered_room_allows_is_refused(game, other_node):
    room = game.do(game.host, "score", category="chance", via=other_node)
    assert refused(game.send(game.host, "roll", key="second")) == (409, "not_your_turn")
    assert game.room == room


def test_the_expected_version_is_the_stored_one(game, other_node):
    version = game.do(game.host, "hold", held=[0], via=other_node)["version"]
    assert game.do(game.host, "roll", expected_version=version)["version"] == version + 1


def test_a_key_that_another_node_answered_is_known(game, other_node):
    room = game.do(game.host, "roll", key="second", via=other_node)
    assert game.do(game.host, "roll", key="second") == room == game.room


def test_a_move_that_redis_has_lost_is_not_answered_from_memory(game, store):
    roll_back = store.save_room(game.id)
    lost = game.do(game.host, "roll", key="second")
    roll_back()
    assert game.room["version"] == lost["version"] - 1
    assert game.do(game.host, "roll", key="second") == game.room
    assert game.room["turn"] == lost["turn"]


@pytest.mark.parametrize(("nodes", "reads_each"), [(1, 0), (2, 1)])
def test_a_move_is_one_commit_and_a_read_only_among_several_nodes(nodes, reads_each, launch):
    store = launch(RedisServer)
    entrances = [launch(Node, store.url) for _ in range(nodes)]
    game = Game.started(entrances[0])
    game.do(game.host, "roll")

    def hold_ten_times():
        for number in range(10):
            game.do(game.host, "hold", held=[number % 5], via=entrances[number % nodes])

    hold_ten_times()
    with store.client.monitor() as monitor:
        hold_ten_times()
        store.client.echo("done")
        seen = iter(lambda: monitor.next_command()["command"], "ECHO done")
        names = Counter(command.split()[0] for command in seen if game.id in command)
    assert (names["EVALSHA"], names["HMGET"]) == (10, 10 * reads_each)
