import pytest

from tests.support.api import SOLO, Game, Person, ok
from tests.support.processes import Node, eventually

OPEN = {"kind": "open"}


def erase(person):
    assert person.request("DELETE", "/v1/me").status_code == 204


def test_an_erased_player_resigns_and_hands_the_room_on(node, store):
    game = Game.started(node)
    erase(game.host)
    room = game.room
    assert (room["host_player_id"], room["result"]["winner"]) == (game.guest.id, 1)
    eventually(lambda: ok(game.guest.get("/v1/me/stats"))["wins"] == 1)
    assert store.client.keys(f"*{game.host.id}*") == []


def test_a_host_with_no_seat_hands_over_or_closes_the_room(node):
    host = Person(node)
    attended, empty = (host.create(seats=[OPEN, OPEN]) for _ in range(2))
    first, _ = attended.join(), attended.join()
    erase(host)
    assert attended.do(first, "start")["host_player_id"] == first.id
    assert empty.room["status"] == "closed"


@pytest.mark.parametrize("indexed", [True, False], ids=["new", "from the first release"])
def test_no_seat_keeps_the_name_and_no_key_the_id(indexed, store, launch):
    person = Person(launch(Node, store.url, "--rooms-listed", 2))
    named = [{"kind": "player", "name": "Åsa"}]
    games = [person.create(seats=named, auto_start=True) for _ in range(5)]
    ok(person.request("DELETE", games[0].path))
    games.append(running := Person(person.node).create(seats=[*SOLO, *SOLO, OPEN], auto_start=True))
    running.join(person, name="Åsa")
    ok(person.get("/v1/variants/yatzy/odds"))
    eventually(lambda: len(store.client.keys(f"*{person.id}*:noted:*")) == len(games))
    if not indexed:
        store.client.hdel(*store.client.keys(f"*{person.id}*:player"), "indexed")
        store.client.delete(*store.client.keys(f"*{person.id}*:noted-rooms"))
    erase(person)
    assert "Åsa" not in str([game.room for game in games])
    assert [game.room["status"] for game in games] == ["closed"] * 5 + ["playing"]
    assert store.client.keys(f"*{person.id}*") == []
