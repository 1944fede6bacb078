"""Variants that a moderator has listed under a name."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

from dicehall.core.variants.publications import Change, Publication
from dicehall_client import Client
from tests.support.api import SOLO, Game, Person, ok, refused
from tests.support.backups import back_up_database, back_up_redis
from tests.support.governing import Key, rated_game
from tests.support.processes import eventually
from tests.support.rules import KITCHEN, new_rules, written
from tests.support.variants import described, make, publish

DAY_MS = 24 * 3600 * 1000


def listed(node, **params):
    return [each["id"] for each in ok(node.http.get("/v1/variants", params=params))["items"]]


def rounds_rated(person):
    shown = ok(person.get(f"/v1/players/{person.id}"))
    return {each["variant"]: each["rounds"] for each in shown["ratings"]}


def test_changed_rules_are_the_next_version_and_ratings_carry_over(hall, moderator):
    people = winner, loser = Person(hall), Person(hall)
    first = moderator("PUT", "admin/variants/Family-Sheet", KITCHEN)
    assert (first.status_code, first.json()["id"]) == (201, "family-sheet")
    daily = ok(hall.http.get("/v1/daily/family_sheet"))
    for version, rules in enumerate([KITCHEN, KITCHEN | {"rolls": 2}], start=1):
        again = moderator("PUT", "admin/variants/family_sheet", rules)
        assert (again.status_code, again.json()["versions"][-1]) == (200, version)
        assert ("family-sheet" in listed(hall)) == (version == 1)
        game = rated_game(*people, variant="family-sheet")
        assert game.do(loser, "resign")["variant"]["version"] == version
        eventually(lambda rounds=version: rounds_rated(winner) == {"family-sheet": rounds})
    assert "family-sheet" in listed(hall, all="true")
    assert described(hall, "family-sheet", version=1)["rolls"] == 3
    assert ok(hall.http.get("/v1/leaderboards/family-sheet"))["items"] == []
    assert ok(hall.http.get("/v1/daily/family-sheet")) == daily
    room = ok(winner.post(f"/v1/tournaments/{daily['id']}/play"))["room"]
    assert (room["variant"]["version"], room["turn"]["roll_limit"]) == (1, 3)
    yesterday = str(datetime.now(UTC).date() - timedelta(days=1))
    assert refused(hall.http.get(f"/v1/daily/family-sheet?date={yesterday}"))[0] == 404

    assert moderator("DELETE", "admin/variants/family-sheet").status_code == 204
    assert loser.request("DELETE", "/v1/me").status_code == 204
    eventually(lambda: not hall.store.client.keys(f"*ratings*{loser.id}"))


def test_a_day_has_the_version_of_its_midnight_or_else_its_first():
    changes = [(1.5, 1), (1.6, 2), (3.5, 0), (5.5, 2)]
    history = Publication("x", ("a", "b"), tuple(Change(int(n * DAY_MS), v) for n, v in changes))
    assert [history.version_of_day(day * DAY_MS) for day in range(7)] == [None, 1, 2, 2, None, 2, 2]


def test_a_withdrawn_variant_takes_no_new_room_and_its_rooms_go_on(hall, moderator):
    id, person, seeker = publish(moderator, rules := new_rules()), Person(hall), Person(hall)
    asked = {"variant": id, "seats": SOLO, "auto_start": True}
    game = Game(person, ok(person.post("/v1/rooms", asked, key="once")))
    ok(seeker.post("/v1/me/seek", {"variant": id, "computer_after_seconds": 1}))
    for _ in range(2):
        assert moderator("DELETE", f"admin/variants/{id}").status_code == 204

    for path, more in (("rooms", {}), ("me/seek", {}), ("tournaments", {"format": "swiss"})):
        assert refused(person.post(f"/v1/{path}", {"variant": id} | more)) == (
            400,
            "unknown_variant",
        )
    assert ok(person.post("/v1/rooms", asked, key="once"))["room"]["id"] == game.id
    assert id not in listed(hall, all="true") and described(hall, id)["withdrawn"]
    assert game.play_out()["result"]["reason"] == "completed"
    eventually(lambda: seeker.get("/v1/me/seek").status_code == 404)

    assert publish(moderator, rules, id) and described(hall, id)["versions"] == [1]
    assert person.create(id).room["variant"]["id"] == id


def test_only_a_moderator_publishes_and_not_under_every_id(hall, moderator):
    unlisted = make(Person(hall))
    for method in ("PUT", "DELETE"):
        assert (
            refused(Key(hall, "TAVERN")(method, "admin/variants/x", KITCHEN))[1] == "not_moderator"
        )
        assert (
            refused(moderator(method, "admin/variants/Maxi_Yatzy", KITCHEN))[1]
            == "variant_built_in"
        )
    for id in (unlisted, "unlisted", "a:b", "{x}", "-x", "x" * 33):
        assert refused(moderator("PUT", f"admin/variants/{id}", KITCHEN))[1] == "invalid_request"
    assert moderator("DELETE", f"admin/variants/{unlisted}").status_code == 204
    assert refused(moderator("DELETE", f"admin/variants/{unlisted}")) == (404, "variant_not_found")


def test_versions_that_are_published_at_once_are_all_kept(hall, moderator):
    names = [f"Racing {number}" for number in range(6)]
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda name: publish(moderator, KITCHEN | {"name": name}, "racing"), names))
    assert sorted(described(hall, "racing", version=n + 1)["name"] for n in range(6)) == names


def test_the_admin_commands_and_the_client_publish_and_withdraw(hall, tmp_path, run_dicehall):
    (file := tmp_path / "rules.json").write_text(json.dumps(KITCHEN), "utf-8-sig")
    said = run_dicehall("admin", "add-variant", "by-hand", file, *hall.store_flags).stdout
    assert (
        said == "Published by-hand, version 1.\n" and hall.http.get("/v1/daily/by-hand").is_success
    )
    with Client(hall.url, api_key="MODERATOR") as client:
        rules = client.variant("maxi-yatzy").rules
        assert client.admin.publish_variant("by-hand", rules).version == 2
        assert client.create_variant(rules).id == client.create_variant(written("maxi-yatzy")).id
        assert "by-hand" in [each.id for each in client.variants(all=True)]
        client.admin.withdraw_variant("by-hand")
        client.admin.publish_variant("by-hand", KITCHEN)
    run_dicehall("admin", "withdraw-variant", "by-hand", *hall.store_flags)
    assert described(hall, "by-hand")["withdrawn"]


def test_either_store_gets_its_publications_back_from_the_other(serve, database):
    moderator = Key(node := serve(), "MODERATOR")
    withdrawn = publish(moderator, written("yacht"))
    restores = back_up_redis(serve.store), back_up_database(database)
    kept = publish(moderator, written("yatzy"))
    moderator("DELETE", f"admin/variants/{withdrawn}")
    for restore in restores:
        node.kill()
        serve.store.client.delete("none", *serve.store.client.keys("*:jobs"))
        restore()
        node.start()
        assert listed(node)[4:] == [kept] and described(node, kept)["rules"] == written("yatzy")
        eventually(lambda: node.http.get(f"/v1/daily/{kept}").is_success)
