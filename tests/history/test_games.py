"""What a game holds, and that nothing takes it away."""

from datetime import datetime

import pytest

from dicehall_client import verify_round
from tests.support.api import SOLO, Game, Person, ok, refused
from tests.support.databases import on_sqlite
from tests.support.history import duel, game_of, history_of, resigned_alone
from tests.support.processes import Node, RedisServer, eventually
from tests.support.traces import traces

OPEN = {"kind": "open"}


def test_a_game_is_its_rounds_record_and_has_its_review(serve):
    host = Person(node := serve(), name="Åsa 🎲")
    for count, variant in enumerate(["yatzy", "yahtzee", "poker-dice"], 1):
        seats = [*SOLO, OPEN, {"kind": "computer", "difficulty": "easy"}]
        game = host.create(variant, seats=seats, computer_delay_ms=0, auto_start=True)
        guest = game.join(Person(node, bot=True), name="'); DROP TABLE games;--", seed="mine")
        ok(host.request("PATCH", f"{game.path}/seats/0", {"name": "Åsa %s"}))
        game.play_out()
        record = game.get("/rounds/1")
        kept = game_of(node, record)
        assert verify_round(kept, record["fairness"]["commitment"]) > 2
        assert ok(node.http.get(f"/v1/games/{kept['id']}/review")) == game.get("/rounds/1/review")
        assert game.get("/rounds")["items"][0]["game_id"] == kept["id"]
        assert [list(seat.values()) for seat in kept["seats"]] == [
            ["player", host.id, "Åsa %s", None, False, None, None],
            ["player", guest.id, "'); DROP TABLE games;--", None, True, None, None],
            ["computer", None, record["seats"][2]["name"], "easy", False, None, None],
        ]
        del kept["events"], kept["fairness"], kept["rules"]
        assert history_of(host, count)[0] == kept == history_of(guest, 1)[0]


def test_a_rated_game_has_the_ratings_before_and_after_it(serve):
    winner, loser, ratings = Person(node := serve()), Person(node), [[1500, 1500]]
    for _ in range(2):
        (match := Game.matched(winner, loser)).accept(winner, loser)
        match.do(loser, "resign")
        seats = {s["player_id"]: s for s in game_of(node, match.get("/rounds/1"))["seats"]}
        public = (ok(node.http.get(f"/v1/players/{each.id}")) for each in (winner, loser))
        ratings.append([each["ratings"][0]["rating"] for each in public])
        assert ratings[-2:] == [
            [seats[each.id][name] for each in (winner, loser)]
            for name in ("rating_before", "rating_after")
        ]
    assert ratings[2][0] > ratings[1][0] > 1500
    match.rematch()
    match.do(loser, "resign")
    rematch, *rated = history_of(winner, 3)
    assert (rematch["rated"], rematch["seats"][0]["rating_after"]) == (False, None)
    assert winner.history(rated="true") == rated and winner.history(rated="false") == [rematch]


@on_sqlite
def test_a_game_id_leads_to_its_game_though_the_rounds_node_has_not_got_to_it(serve):
    doomed, other = serve(), serve()
    game = Game.started(doomed)
    serve.store.client.set("dicehall:{history}:games", "of the wrong type")
    game.do(game.guest, "resign")
    doomed.kill()
    serve.store.client.delete("dicehall:{history}:games")
    assert game_of(other, ok(other.http.get(f"{game.path}/rounds/1")))


@on_sqlite
def test_leaving_closing_and_short_lives_take_no_game_away(serve):
    node = serve("--rounds-kept", 1, "--room-ttl-seconds", 2, "--rooms-listed", 1)
    game = Game.started(node, "poker-dice")
    for _ in range(9):
        game.do(game.guest, "resign")
        game.rematch()
    ok(game.guest.request("DELETE", f"{game.path}/seats/1"))
    record = game.get("/rounds/10")
    ok(game.host.request("DELETE", game.path))
    eventually(lambda: node.http.get(game.path).status_code == 404)
    games = history_of(game.guest, 10)
    assert games == history_of(game.host, 10)
    assert [each["round"] for each in games] == list(range(10, 0, -1))
    assert game_of(node, record)["seats"][1]["player_id"] == game.guest.id


def test_a_room_id_that_recurs_gives_another_game(serve):
    person, rooms = Person(node := serve("--room-ttl-seconds", 1)), set()
    for _ in range(2):
        body = {"variant": "yatzy", "seats": SOLO, "auto_start": True}
        game = Game(person, ok(person.post("/v1/rooms", body, key="the same")))
        game.do(person, "resign")
        rooms.add(game.id)
        eventually(lambda game=game: node.http.get(game.path).status_code == 404)
    assert {each["room_id"] for each in history_of(person, 2)} == rooms and len(rooms) == 1


@pytest.mark.parametrize("game_id", ["a" * 24, "short", "%00" + "a" * 23, "é" * 24])
def test_an_unknown_game(game_id, node):
    for path in (f"/v1/games/{game_id}", f"/v1/games/{game_id}/review"):
        assert refused(node.http.get(path)) == (404, "game_not_found")


def test_with_no_database_the_routes_name_the_flag(launch):
    person = Person(launch(Node, (store := launch(RedisServer)).url))
    game = resigned_alone(person)
    assert game.get("/rounds/1")["game_id"] is game.get("/rounds")["items"][0]["game_id"] is None
    for path in ("me/history", "me/opponents", "me/export", "games/x", "games/x/review"):
        answer = person.get(f"/v1/{path}")
        assert refused(answer) == (501, "no_database") and "--database-url" in answer.text
    assert store.client.keys("*history*") == []


def test_a_finished_room_ends_early_and_leaves_nothing_in_redis(serve):
    node = serve("--finished-room-seconds", 2, "--pack-after-seconds", 1)
    winner, loser = Person(node), Person(node)
    finished, rematched, closed = (duel(winner, loser) for _ in range(3))
    rematched.rematch()
    ok(winner.request("DELETE", closed.path))
    lobby, room = winner.create(), finished.room
    lifetime = datetime.fromisoformat(room["expires_at"]) - datetime.fromisoformat(
        room["updated_at"]
    )
    assert lifetime.total_seconds() == 2
    eventually(lambda: not traces(serve.store.client, finished.id, closed.id))
    assert refused(node.http.get(finished.path)) == (404, "room_not_found")
    assert (rematched.room["status"], lobby.room["status"]) == ("playing", "lobby")
    assert len(history_of(winner, 3)) == ok(winner.get("/v1/me/stats"))["wins"]


@on_sqlite
def test_a_matched_room_that_ends_early_leaves_only_what_soon_expires(serve):
    people = (
        Person(node := serve("--finished-room-seconds", 1, "--pack-after-seconds", 1)),
        Person(node),
    )
    (match := Game.matched(*people)).accept(*people)
    match.do(people[0], "resign")
    client = serve.store.client
    eventually(lambda: node.http.get(match.path).status_code == 404)
    # Each player has one seek at most, however much they play.
    eventually(
        lambda: all(b":seek:" in key or client.ttl(key) <= 60 for key in traces(client, match.id))
    )
    assert history_of(people[0], 1)[0]["seats"][0]["rating_after"]


def test_old_games_are_deleted(serve, database):
    winner, loser = Person(node := serve()), Person(node)
    old, new = (duel(winner, loser).get("/rounds/1")["game_id"] for _ in range(2))
    history_of(winner, 2)
    node.stop()
    for table in ("games", "entries"):
        number = "number" if table == "games" else "game"
        database.ask(
            f"UPDATE {table} SET finished_ms = finished_ms - 86400001 "
            f"WHERE {number} = (SELECT number FROM games WHERE id = '{old}')"
        )
    winner.node = node = serve("--history-days", 1)
    eventually(lambda: node.http.get(f"/v1/games/{old}").status_code == 404)
    assert [game["id"] for game in winner.history()] == [new]
    assert ok(winner.get("/v1/me/opponents"))["items"][0]["games"] == 1
    assert [database.count(table) for table in ("bodies", "seats", "entries")] == [1, 2, 5]


def test_rounds_that_a_room_drops_still_count_against_the_quota(launch):
    flags = "--rounds-kept", 1, "--rooms-per-hour", 1
    game = resigned_alone(person := Person(launch(Node, None, *flags)))
    played = 1
    while (answer := game.send(person, "rematch")).is_success and played < 100:
        played = game.do(person, "resign")["round"]
    assert refused(answer) == (429, "rate_limited") and played > 10
    history_of(person, played)
