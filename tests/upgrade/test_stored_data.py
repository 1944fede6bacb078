import json
import time

import pytest

from dicehall_client import verify_round
from tests.support.api import Game, Person, ok
from tests.support.databases import Sqlite
from tests.support.dice import check_dice
from tests.support.everything import as_recorded, check_everything
from tests.support.governing import KEY_FLAGS
from tests.support.history import game_of, history_of, whole
from tests.support.processes import Node, RedisAt, RedisServer, eventually
from tests.support.receiver import Receiver, app_flags
from tests.upgrade.dumps import dump_path, load, made_at


@pytest.fixture
def sqlite(tmp_path):
    return Sqlite(tmp_path / "history.sqlite")


def restored(format, launch, database, is_on_the_day=False):
    recorded = json.loads(dump_path(format, database).read_text())
    store = launch(RedisAt, made_at(recorded)) if is_on_the_day else launch(RedisServer)
    if "database" in recorded:
        database.load(recorded["database"])
    load(store.client, recorded["commands"])
    for key in store.client.scan_iter():
        store.client.expire(key, 3600)
    return recorded, store


@pytest.mark.parametrize("format", [1, 2, 3, 4])
def test_released_rooms_open_whole_and_play_on(format, launch, sqlite):
    recorded, store = restored(format, launch, sqlite)
    # From format 4, a Redis that has had a database does not serve without it.
    node = launch(Node, store.url, *(sqlite.flags if format >= 4 else ()))
    host, guest = (Person(node, player["token"]) for player in recorded["players"])
    host.id, guest.id = (player["id"] for player in recorded["players"])
    assert as_recorded(ok(host.get("/v1/me/stats")), recorded["stats"]) == recorded["stats"]
    assert len(ok(host.get("/v1/me/rooms"))["items"]) == len(recorded["rooms"]) == 9

    for saved in recorded["rooms"]:
        game = Game(host, {"room": saved["room"], "access": saved})
        assert as_recorded(game.room, saved["room"]) == saved["room"]
        game.join(guest)
        if saved["stage"] == "lobby":
            game.do(host, "start")
        else:
            again = game.do(host, "roll", key="first roll")
            assert as_recorded(again, saved["first_roll"]) == saved["first_roll"]
        game.play_out()
        assert check_dice(game.get("/rounds/1"), saved["room"]["fairness"]["commitment"])
        assert game.rematch()["round"] == 2

    eventually(lambda: ok(host.get("/v1/me/stats"))["rounds"] == 9)
    eventually(
        lambda: ok(node.http.get(f"/v1/rooms/{recorded['computer_on_turn']}"))["turn"]["dice"], 30
    )


@pytest.mark.parametrize("format", [1, 2])
def test_released_rounds_become_whole_games_that_verify(format, launch, database):
    recorded, store = restored(format, launch, database)
    node = launch(Node, store.url, *database.flags)
    rooms = {
        each["room"]["id"]: each["room"] for each in recorded["rooms"] if each["room"]["result"]
    }
    games = history_of(Person(node, recorded["players"][1]["token"]), 3)
    assert {game["room_id"] for game in games} == rooms.keys()
    for room_id, room in rooms.items():
        game = game_of(node, ok(node.http.get(f"/v1/rooms/{room_id}/rounds/1")))
        assert verify_round(game, room["fairness"]["commitment"]) > 2
        assert (game["result"], game["seats"][1]["name"]) == (room["result"], "Åsa")
    eventually(lambda: database.count("games") == (13 if "hall" in recorded else 3))


@pytest.mark.parametrize("format", [3, 4])
def test_a_released_database_and_its_backlog_open_whole(format, launch, database):
    recorded, store = restored(format, launch, database, is_on_the_day=True)
    load(store.client, recorded["waiting"])
    node = launch(Node, store.url, *database.flags, *KEY_FLAGS)
    check_everything(node, recorded["everything"])
    for game in recorded["games"]:
        eventually(lambda game=game: node.http.get(f"/v1/games/{game['id']}").is_success)
        assert as_recorded(whole(node, game["id"]), game) == game
    history_of(Person(node, recorded["players"][0]["token"]), 3)


@pytest.mark.parametrize("format", [2, 3, 4])
def test_the_released_hall_opens_whole(format, launch, sqlite):
    recorded, store = restored(format, launch, sqlite)
    # The dump is older than any seek may be.
    for key in store.client.scan_iter("*:seek:*"):
        seek = json.loads(store.client.get(key)) | {"until_ms": round(1000 * time.time()) + 600_000}
        store.client.set(key, json.dumps(seek), keepttl=True)
    hall, receiver = recorded["hall"], launch(Receiver)
    node = launch(Node, store.url, *sqlite.flags, *app_flags(tavern=receiver))
    user, device = (
        Person(node, api_key="TAVERN", external_id="7"),
        Person(node, hall["device_token"]),
    )
    assert (ok(device.get("/v1/me"))["id"], ok(user.get("/v1/me"))["name"]) == (user.id, "Åsa")
    now = {
        "leaderboard": ok(node.http.get("/v1/leaderboards/poker-dice"))["items"],
        "invitation": ok(user.get("/v1/me/invitations"))["items"][0],
        "seek": ok(user.get("/v1/me/seek")),
    }
    assert all(as_recorded(now[name], hall[name]) == hall[name] for name in now)
    assert ok(Person(node).post("/v1/me/seek", {"variant": "yatzy", "pace": "correspondence"}))[
        "room_id"
    ]
    eventually(lambda: len(receiver.taken("finished")) == 10, 90)
    assert {(each["variant"], len(each["players"])) for each in receiver.taken("finished")} == {
        ("poker-dice", 2)
    }
