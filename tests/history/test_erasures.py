import zlib
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicehall_client import verify_round
from tests.support.api import Game, Person, ok, refused
from tests.support.databases import on_sqlite
from tests.support.history import duel, export_of, history_of, resigned_alone, whole
from tests.support.processes import eventually
from tests.support.traces import traces

OPEN = {"kind": "open"}


def erase(person):
    assert person.request("DELETE", "/v1/me").status_code == 204


def is_named(database, *texts):
    bodies = [zlib.decompress(body) for (body,) in database.ask("SELECT body FROM bodies")]
    return any(text in database.text() + str(bodies) for text in texts)


def test_opponents_keep_a_game_that_names_nobody_erased_and_still_verifies(serve, database):
    zoe, friend, third = (
        Person(node := serve(), name="Zoe"),
        Person(node, name="Blue"),
        Person(node),
    )
    (match := Game.matched(zoe, friend)).accept(zoe, friend)
    match.play_out()
    alone = resigned_alone(zoe).get("/rounds/1")["game_id"]
    # She hosts without a seat, and so is named only by the event of someone's leaving.
    hosted = zoe.create("poker-dice", seats=[OPEN] * 2, auto_start=True)
    hosted.join(friend), hosted.join(third)
    ok(third.request("DELETE", f"{hosted.path}/seats/1"))
    running = friend.create(seats=[OPEN] * 3, auto_start=True)
    running.join(zoe), running.join(friend), running.join(third)
    for person, seat, name in ((zoe, 0, "Zoe too"), (friend, 1, "Navy")):
        ok(person.request("PATCH", f"{running.path}/seats/{seat}", {"name": name}))
    ok(zoe.request("DELETE", f"{running.path}/seats/0"))
    running.do(third, "resign")
    interrupted = friend.create(auto_start=True)
    interrupted.join(zoe)
    history_of(friend, 3)
    assert is_named(database, zoe.id)

    erase(zoe)
    history_of(friend, 4)
    eventually(lambda: not is_named(database, zoe.id, "Zoe"))
    _, *games, _ = lines = export_of(friend)
    assert (
        zoe.id not in str(lines) and "Zoe" not in str(lines) and "Navy" in str(games[1]["events"])
    )
    assert [verify_round(game) for game in games][-1] > 1
    (seat,) = (seat for seat in games[-1]["seats"] if seat["player_id"] != friend.id)
    assert (seat["kind"], seat["player_id"], seat["rating_after"]) == ("player", None, None)
    assert seat["name"].startswith("Player ")
    assert [each["player_id"] for each in ok(friend.get("/v1/me/opponents"))["items"]] == [third.id]
    assert refused(node.http.get(f"/v1/games/{alone}")) == (404, "game_not_found")
    eventually(lambda: not traces(serve.store.client, zoe.id, "Zoe"))


@pytest.mark.slow
def test_a_game_is_deleted_when_all_its_players_are_erased_at_once(serve, database):
    nodes = serve(), serve()
    pairs = [list(map(Person, nodes)) for _ in range(12)]
    for pair in pairs:
        duel(*pair)
    eventually(lambda: database.count("games") == 12)
    with ThreadPoolExecutor(2) as pool:
        for pair in pairs:
            list(pool.map(erase, pair))
    eventually(lambda: not any(map(database.count, ["games", "bodies", "seats", "entries"])))


@pytest.mark.slow
def test_hundreds_of_games_are_erased(serve, database):
    game = resigned_alone(person := Person(serve()))
    for _ in range(420):
        game.do(person, "rematch")
        game.do(person, "resign")
    history_of(person, 421)
    erase(person)
    eventually(lambda: database.count("games") == 0)


@on_sqlite
def test_an_operator_erases_a_player_who_has_expired(serve, database, run_dicehall):
    zoe, friend = Person(node := serve(), name="Zoe"), Person(node)
    duel(zoe, friend)
    (game,) = history_of(friend, 1)
    serve.store.client.delete(*serve.store.client.keys(f"*{zoe.id}*"))
    assert ok(friend.get("/v1/me/opponents"))["items"][0]["name"] is None
    run_dicehall("admin", "delete-player", zoe.id, "--redis-url", serve.store.url, *database.flags)
    eventually(lambda: "Zoe" not in str(whole(node, game["id"])))


@on_sqlite
def test_admin_commands_need_no_database_url_to_keep_and_erase(serve, database, run_dicehall):
    game = Game.started(serve())
    game.do(game.host, "roll")
    run_dicehall("admin", "close-room", game.id, "--redis-url", serve.store.url)
    assert history_of(game.host, 1)[0]["result"]["reason"] == "abandoned"
    run_dicehall("admin", "delete-player", game.guest.id, "--redis-url", serve.store.url)
    eventually(lambda: not is_named(database, game.guest.id))
