import httpx
import pytest

from tests.support.api import SOLO, Game, Person, ok, refused
from tests.support.dice import check_dice
from tests.support.processes import Node, RedisServer, eventually
from tests.support.proxy import Cut, Proxy
from tests.support.traces import traces

OPEN = {"kind": "open"}


def erase(person):
    assert person.request("DELETE", "/v1/me").status_code == 204


def test_an_erased_player_resigns_and_hands_the_room_on(node, store):
    game = Game.started(node)
    erase(game.host)
    room = game.room
    assert (room["host_player_id"], room["result"]["winner"]) == (game.guest.id, 1)
    eventually(lambda: ok(game.guest.get("/v1/me/stats"))["wins"] == 1)
    eventually(lambda: store.client.keys(f"*{game.host.id}*") == [])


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
    eventually(lambda: store.client.keys(f"*{person.id}*") == [])


@pytest.mark.parametrize("rounds_kept", [50, 2])
def test_nothing_names_an_erased_player_and_the_dice_still_verify(rounds_kept, launch):
    store = launch(RedisServer)
    node = launch(Node, store.url, "--rounds-kept", rounds_kept, "--pack-after-seconds", 1)
    person, friend = Person(node, name="Zoë 0"), Person(node, name="Blue")
    game = person.create("poker-dice", seats=[*SOLO, OPEN, {"kind": "player", "name": "Zoë 1"}])
    game.join(friend)
    game.do(person, "start")
    for number in range(1, 5):
        ok(
            person.request(
                "PATCH", f"{game.path}/seats/0", {"name": f"Zoë {number}"}, key=str(number)
            )
        )
        game.play_out()
        if number == 3:
            eventually(lambda: 3 in store.packed_rounds(game.id))
        answer = game.do(friend, "rematch", key=f"again {number}")
        game.do(person, "rematch", seed="mine")
    declined, left, closed = friend.invite(person), friend.create(), person.create()
    declined.do(person, "decline")
    left.join(person)
    ok(person.request("DELETE", f"{left.path}/seats/1"))
    left.join(name="Green")
    ok(person.request("DELETE", closed.path))
    commitments = {n: game.get(f"/rounds/{n}")["fairness"]["commitment"] for n in (3, 4)}
    ids = [event["version"] for event in game.log]
    eventually(lambda: not store.client.keys("*:outbox"))

    erase(person)
    records = {number: game.get(f"/rounds/{number}") for number in (4, 5)}
    seen = [records, *([each.room, each.log] for each in (game, declined, left, closed))]
    seen.append(repeated := game.do(friend, "rematch", key="again 4"))
    assert person.id not in str(seen) and "Zoë" not in str(seen)
    assert [seat["name"] for seat in records[4]["seats"]] == ["Player 1", "Blue", "Player 3"]
    assert left.log[-1]["name"] == "Green" and repeated["version"] == answer["version"]
    assert check_dice(records[4], commitments[4]) and game.get("/rounds/4/review")
    assert rounds_kept == 2 or [event["version"] for event in game.log][: len(ids)] == ids
    eventually(lambda: traces(store.client, person.id, "Zoë") == [])


def test_an_erasure_whose_node_is_killed_finishes_by_itself(launch):
    store = launch(RedisServer)

    def kill_at_the_first_seat(data, notes):
        if b'"type":"left"' in data:
            doomed.kill()
            raise Cut

    with Proxy(store.port, kill_at_the_first_seat) as proxy:
        doomed = launch(Node, f"redis://127.0.0.1:{proxy.port}")
        person = Person(doomed, name="Zoë")
        games = [person.create(seats=SOLO, auto_start=True) for _ in range(3)]
        eventually(lambda: len(person.listed("/v1/me/rooms")) == 3)
        with pytest.raises(httpx.TransportError):
            erase(person)
    node = launch(Node, store.url)
    assert refused(person.get("/v1/me", via=node)) == (401, "invalid_token")
    eventually(lambda: traces(store.client, person.id, "Zoë") == [], 30)
    assert [ok(node.http.get(game.path))["status"] for game in games] == ["closed"] * 3
