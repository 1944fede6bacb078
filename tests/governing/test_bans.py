import socket
from datetime import UTC, datetime, timedelta

import pytest

from dicehall.app.features import operations
from dicehall.core.players.store import player_key
from dicehall.features.ratings.skill import PROVISIONAL_ROUNDS
from tests.support.api import Person, ok, refused
from tests.support.databases import Sqlite, on_sqlite
from tests.support.governing import KEY_FLAGS, Key, board, rated_game
from tests.support.history import export_of
from tests.support.processes import Node, RedisServer, eventually
from tests.support.traces import traces
from tests.upgrade.dumps import dump, load

BANNED = 403, "banned"


def is_banned(person, **options):
    return person.request("PATCH", "/v1/me", {}, **options).status_code == 403


def on_the_board(person):
    for _ in range(PROVISIONAL_ROUNDS):
        rated_game(person, loser := Person(person.node)).do(loser, "resign")
    eventually(lambda: person.id in board(person.node))


@on_sqlite
def test_a_banned_player_leaves_everything_and_can_only_read(serve):
    node, other = serve(), serve()
    tavern = Key(node, "TAVERN")
    on_the_board(rude := tavern.member(external_id="7"))
    game, lobby = Person(node).create(auto_start=True), Person(node).create()
    game.join(rude), lobby.join(rude)
    ok(rude.post("/v1/me/seek", {"variant": "yatzy"}, via=other))
    assert tavern.ban(rude, until="2999-01-01")["banned_until"].startswith("2999-01-01T00:00:00")
    eventually(lambda: is_banned(rude, via=other), 5)
    eventually(lambda: game.room["status"] == "finished", 5)
    assert game.room["result"]["winner"] == 0
    eventually(lambda: rude.id not in str(lobby.room) and rude.id not in board(node), 5)
    eventually(lambda: rude.get("/v1/me/seek").status_code == 404, 5)
    problem = rude.post("/v1/rooms", {"variant": "yatzy"}).json()
    assert "until 2999-01-01" in problem["detail"] and "Rude." in problem["detail"]
    assert export_of(rude)[0]["ban_reason"] == "Rude." and rude.history()
    assert ok(rude.get("/v1/me"))["banned_by"] == "app"
    again = tavern.member(external_id="7")
    assert again.id == rude.id and is_banned(again)
    assert tavern("DELETE", f"admin/players/{rude.id}/ban").status_code == 204
    eventually(lambda: rude.id in board(node) and not is_banned(rude, via=other), 5)


def test_every_route_that_changes_something_refuses_them(lone_node):
    game = (rude := Person(lone_node)).create()
    Key(lone_node, "MODERATOR").ban(rude)
    values = {"room_id": game.id, "seat": 0, "player_id": rude.id, "token_id": "a", "code": "A"}
    values["tournament_id"] = "a"
    changing = [
        each
        for each in operations()
        if each.method != "GET"
        and each.path.startswith(("/v1/me", "/v1/rooms", "/v1/reports", "/v1/tour"))
    ]
    allowed = {
        each.name
        for each in sorted(changing, key=lambda each: each.name == "erase_player")
        if rude.request(each.method, each.path.format(**values)).status_code != 403
    }
    assert allowed == {"erase_player", "read_notices"} and len(changing) > 25


def test_a_ban_ends_by_itself(lone_node):
    on_the_board(rude := Person(lone_node))
    until = datetime.now(UTC) + timedelta(seconds=6)
    Key(lone_node, "MODERATOR").ban(rude, until=until.isoformat())
    assert is_banned(rude) and rude.id not in board(lone_node)
    eventually(lambda: not is_banned(rude) and rude.id in board(lone_node))


@pytest.mark.parametrize("terms", [{"reason": " "}, {"until": "2001-01-01"}, {"until": "soon"}])
def test_a_ban_needs_a_reason_and_an_end_to_come(lone_node, terms):
    moderator, person = Key(lone_node, "MODERATOR"), Person(lone_node)
    answer = moderator("PUT", f"admin/players/{person.id}/ban", {"reason": "Rude."} | terms)
    assert refused(answer) == (400, "invalid_request") and not is_banned(person)


def test_erasing_oneself_is_no_way_out(serve, database, run_dicehall):
    tavern = Key(node := serve(), "TAVERN")
    tavern.ban(rude := tavern.member(external_id="7"))
    assert rude.request("DELETE", "/v1/me").status_code == 204
    assert refused(tavern("POST", "players", {"external_id": "7"})) == BANNED
    adoption = {"external_id": "7"}
    answer = Person(node).request(
        "PUT", "/v1/me/external-id", adoption, headers={"X-API-Key": "TAVERN"}
    )
    assert refused(answer) == BANNED
    eventually(lambda: rude.id not in database.text())
    stores = "--redis-url", serve.store.url, *database.flags
    run_dicehall("admin", "unban", "--user", "tavern", "7", *stores)
    assert tavern.member(external_id="7").id != rude.id


def test_a_ban_is_applied_again_when_redis_is_restored_to_before_it(serve):
    moderator = Key(node := serve(), "MODERATOR")
    rude, forgiven, client = Person(node), Person(node), serve.store.client
    node.stop()
    backup = list(dump(client))
    node.start()
    moderator.ban(forgiven), moderator.ban(rude)
    moderator("DELETE", f"admin/players/{forgiven.id}/ban")
    node.stop()
    client.flushall()
    load(client, backup)
    node.start()
    eventually(lambda: is_banned(rude) and not is_banned(forgiven), 30)


@pytest.mark.slow
def test_a_ban_finishes_though_its_node_dies(launch):
    store = launch(RedisServer)
    dying, other = (launch(Node, store.url, *KEY_FLAGS, "--no-rate-limit") for _ in range(2))
    rude = Person(other)
    games = [rude.create(seats=[{"kind": "player"}], auto_start=True) for _ in range(150)]
    with socket.create_connection(("127.0.0.1", dying.port)) as wire:
        body = '{"reason": "Rude."}'
        head = f"PUT /v1/admin/players/{rude.id}/ban HTTP/1.1\r\nHost: h\r\nX-API-Key: MODERATOR"
        wire.sendall(f"{head}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        while not store.client.hexists(player_key(rude.id), "ban"):
            pass
        dying.kill()
    eventually(lambda: all(game.room["status"] != "playing" for game in games), 40)


def test_a_ban_never_shortens_a_running_one(hall):
    moderator, rude = Key(hall, "MODERATOR"), Person(hall)
    path, brief = f"admin/players/{rude.id}", {"reason": "Brief.", "until": "2998-01-01"}
    for terms in ({"until": "2999-01-01"}, {}):
        moderator.ban(rude, **terms)
        longer = moderator.ban(rude, **terms, reason="Reworded.")
        answer = moderator("PUT", f"{path}/ban", brief)
        assert refused(answer) == (409, "longer_ban_running") and "lift it first" in answer.text
        assert ok(moderator("GET", path)) == longer and longer["ban_reason"] == "Reworded."
    moderator("DELETE", f"{path}/ban")
    assert moderator.ban(rude, **brief)["banned_until"].startswith("2998")


def test_an_erased_users_ban_keeps_its_reason_only_while_it_holds(launch, tmp_path):
    store, database = launch(RedisServer), Sqlite(tmp_path / "db")
    tavern = Key(node := launch(Node, store.url, *database.flags, *KEY_FLAGS), "TAVERN")
    until = datetime.now(UTC) + timedelta(seconds=3)
    for reason, terms in (("Zoe was rude.", {"until": until.isoformat()}), ("Cheated.", {})):
        tavern.ban(user := tavern.member(external_id=reason), reason=reason, **terms)
        eventually(
            lambda reason=reason: str(database.ask("SELECT * FROM notes")).count(reason) == 2
        )
        user.request("DELETE", "/v1/me")
    eventually(lambda: datetime.now(UTC) > until)
    node.stop()
    node.start()

    eventually(lambda: "Zoe" not in str(database.ask("SELECT * FROM notes")), 30)
    eventually(lambda: not traces(store.client, "Zoe"), 30)
    assert traces(store.client, "Cheated.")
