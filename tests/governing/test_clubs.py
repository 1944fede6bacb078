from concurrent.futures import ThreadPoolExecutor

from tests.support.api import SOLO, Person, ok, refused
from tests.support.governing import Key
from tests.support.history import duel, history_of
from tests.support.processes import eventually

OPEN = {"kind": "open"}


def table(key, **terms):
    rows = key.items("app/standings", variant="yahtzee", **terms)
    return [(row["rank"], row["name"], row["games"], row["wins"]) for row in rows]


def adopt(guest, external_id, key="TAVERN"):
    body, headers = {"external_id": external_id}, {"X-API-Key": key}
    return guest.request("PUT", "/v1/me/external-id", body, headers=headers)


def test_only_fair_games_among_members_count(serve):
    tavern = Key(node := serve(), "TAVERN")
    red, blue, green = (tavern.member(name=name) for name in ("Red", "Blue", "Green"))
    for winner in (red, red, blue):
        duel(winner, green, "yahtzee")
    duel(green, red, "yatzy")
    duel(green, Person(node), "yahtzee"), duel(green, Key(node, "INN").member(), "yahtzee")
    for settings in ({"hints": True}, {"seats": [*SOLO, OPEN, {"kind": "computer"}]}):
        game = green.create(auto_start=True, **settings)
        game.join(red)
        game.do(red, "resign"), game.send(green, "resign")
    history_of(green, 8)
    assert table(tavern) == [(1, "Red", 2, 2), (2, "Blue", 1, 1), (3, "Green", 3, 0)]
    assert {row["best_score"] for row in tavern.items("app/standings", variant="yahtzee")} == {None}

    game = blue.create(auto_start=True)
    game.join(green)
    totals = game.play_out()["result"]["totals"]
    last = history_of(green, 9)[0]
    for order in ("mean", "best"):
        rows = ok(red.get("/v1/app/standings", params={"variant": "yahtzee", "order": order}))
        assert [row[f"{order}_score"] for row in rows["items"]] == [*sorted(totals)[::-1], None]
    assert [row[2] for row in table(tavern, since=last["finished_at"])] == [1, 1]
    assert table(tavern, until="2001-01-01") == table(Key(node, "INN")) == []
    green.request("DELETE", "/v1/me")
    eventually(lambda: {row[1:3] for row in table(tavern)} == {("Blue", 2), ("Red", 2)})


def test_a_table_needs_a_club(lone_node):
    path = "/v1/app/standings?variant=poker-dice"
    assert refused(lone_node.http.get(path)) == (401, "api_key_required")
    assert refused(Person(lone_node).get(path)) == (403, "not_an_app")
    assert refused(Key(lone_node, "TAVERN").member().get(f"{path}&order=mean"))[0] == 400


def test_a_guest_becomes_a_user_with_all_that_they_have(serve):
    tavern = Key(node := serve(), "TAVERN")
    guest, member = Person(node, name="Guest"), tavern.member(name="Member", external_id="1")
    duel(guest, member, "yahtzee")
    history_of(guest, 1)
    assert refused(adopt(guest, "1")) == (409, "external_id_taken")
    assert refused(adopt(guest, "2", key="PLAIN")) == (403, "not_an_app")
    assert ok(adopt(guest, "2"))["external_id"] == ok(adopt(guest, "2"))["external_id"] == "2"
    for taken in (adopt(guest, "3"), adopt(guest, "2", key="INN")):
        assert refused(taken) == (409, "external_id_taken")
    user = tavern.member(external_id="2")
    assert user.id == guest.id and len(user.history()) == 1
    eventually(lambda: table(tavern) == [(1, "Guest", 1, 1), (2, "Member", 1, 0)])
    assert tavern.items("admin/players", name="guest")[0]["external_id"] == "2"


def test_of_guests_who_race_for_one_id_one_gets_it(lone_node):
    guests = [Person(lone_node) for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        statuses = list(pool.map(lambda guest: adopt(guest, "7").status_code, guests))
    assert sorted(statuses) == [200] + [409] * 7
    assert Key(lone_node, "TAVERN").member(external_id="7").id == guests[statuses.index(200)].id
    assert [ok(each.get("/v1/me"))["external_id"] for each in guests].count("7") == 1
