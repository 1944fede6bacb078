"""Anyone's rules as an unlisted variant, which works wherever a built-in one does."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicehall_engine import load_rules
from dicehall_engine.strategy.solutions import solve
from tests.support.api import SOLO, Game, Person, ok, refused
from tests.support.governing import KEY_FLAGS
from tests.support.history import export_of, history_of, resigned_alone
from tests.support.processes import Node, eventually
from tests.support.rules import KITCHEN, new_rules, written
from tests.support.tournaments import Contest
from tests.support.variants import described, make, solved

DAY_MS = 24 * 3600 * 1000


def test_the_same_rules_are_one_variant_however_many_send_them_at_once(hall):
    people, rules = [Person(hall) for _ in range(6)], new_rules()
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda each: each.post("/v1/variants", rules), people))
    assert sorted(each.status_code for each in answers) == [200] * 5 + [201]
    (id,) = {each.json()["id"] for each in answers}
    assert id == load_rules(rules).id and answers[0].headers["location"].endswith(id)

    assert solved(hall, id) == {
        "status": "ready",
        "exact": True,
        "expected": pytest.approx(solve(load_rules(KITCHEN)).expected),
    }
    shown = described(hall, f" {id.upper()}")
    assert (shown["dice"], shown["rolls"], shown["saved_rolls"]) == (5, 3, False)
    assert shown["boxes"][1]["description"] == "Two different pairs: add up those four."
    assert make(people[0], shown["rules"]) == id and not shown["published"]
    assert id not in hall.http.get("/v1/variants?all=true").text
    kept = hall.store.client.get(f"dicehall:variant:{id}").decode()
    assert not any(each.id in kept for each in people)


def test_built_in_variants_show_their_rules_under_their_options(hall):
    assert described(hall, "yahtzee", joker="free")["rules"]["joker"]["placement"] == "free"
    assert described(hall, "poker-dice")["rules"] is None
    maxi = described(hall, "Maxi Yatzy", bonus="finnish", saved_rolls="false")
    assert (maxi["dice"], maxi["saved_rolls"], maxi["solver"]["exact"]) == (6, False, False)
    assert maxi["upper_bonus"] == {"threshold": 75, "points": 50}
    copy = ok(Person(hall).post("/v1/variants", described(hall, "yacht")["rules"]))
    assert copy["solver"] == described(hall, "yacht")["solver"]

    def listed(**params):
        return [each["id"] for each in ok(hall.http.get("/v1/variants", params=params))["items"]]

    assert listed(limit=4) == ["yatzy", "yahtzee", "poker-dice", "yacht"]
    assert "maxi-yatzy" not in listed() and listed(all="True", after="yacht")[0] == "maxi-yatzy"


def test_a_mistake_is_refused_with_its_box_and_field(hall):
    answer = (person := Person(hall)).post("/v1/variants", KITCHEN | {"dice": 4})
    assert refused(answer) == (400, "invalid_rules")
    assert answer.json()["detail"].startswith("In box `yatzy` (`boxes[3]`), `groups` must")
    assert refused(person.post("/v1/variants", [KITCHEN])) == (400, "invalid_rules")
    assert refused(hall.http.post("/v1/variants", json=KITCHEN)) == (401, "missing_token")
    unknown = load_rules(new_rules()).id
    assert refused(hall.http.get(f"/v1/variants/{unknown}")) == (404, "variant_not_found")
    assert refused(person.post("/v1/rooms", {"variant": unknown})) == (400, "unknown_variant")


def test_the_longest_rules_can_be_sent_with_every_character_escaped(hall):
    box = {
        "label": "🎲" * 40,
        "description": "🎲" * 200,
        "faces": [1, 2, 3, 4, 5, 6],
        "points": 200,
    }
    boxes = [box | {"id": f"{number:032}"} for number in range(24)]
    rules = {"name": "🎲" * 40, "summary": "🎲" * 500, "dice": 6, "order": "forced", "boxes": boxes}
    person = Person(hall)
    made = ok(person.request("POST", "/v1/variants", content=json.dumps(rules, indent=4)))
    assert made["boxes"][23]["description"] == box["description"]
    assert person.create(made["id"], seats=SOLO, auto_start=True).play_out()["result"]
    too_long = person.request("POST", "/v1/variants", content=" " * 100_000)
    assert refused(too_long) == (413, "body_too_large")


def test_a_game_is_played_advised_and_kept_and_outlasts_its_variant(hall):
    person = Person(hall)
    id = make(person, new_rules(dice=6, rolls=2, saved_rolls=True))
    rules, computers = described(hall, id)["rules"], [{"kind": "computer", "difficulty": "expert"}]
    game = person.create(id, seats=SOLO + computers, auto_start=True, computer_delay_ms=0)
    assert game.log[0]["rules"] == rules and len(game.do(person, "roll")["turn"]["dice"]) == 6
    assert game.do(person, "score", category="Chance")["sheets"][0]["saved_rolls"] == 1
    eventually(lambda: game.room["turn"]["seat"] == 0, 60)
    assert game.do(person, "roll")["turn"]["roll_limit"] == 3
    hint = ok(person.get(f"{game.path}/hint"))
    position = {"dice": game.room["turn"]["dice"], "rolls_left": 2}
    position["boxes"] = game.room["sheets"][0]["boxes"]
    assert hint == ok(person.post(f"/v1/variants/{id}/advice", position)) and hint["exact"]
    odds = ok(person.get(f"/v1/variants/{id}/odds?faces=6,6,6,6&rolls=4"))["items"]
    assert (odds[0]["ways"], odds[0]["out_of"]) == (6**20, 6**20)

    hall.store.client.delete(f"dicehall:variant:{id}")
    total = game.play_out()["sheets"][0]["total"]
    (listed,) = history_of(person, 1)
    assert person.history(variant=id, order="best") == [listed]
    kept = ok(person.get(f"/v1/games/{listed['id']}"))
    assert kept["rules"] == game.get("/rounds/1")["rules"] == rules
    review = ok(person.get(f"/v1/games/{listed['id']}/review"))
    assert review["exact"] and review == game.get("/rounds/1/review")
    assert ok(person.get("/v1/me/stats", params={"variant": id}))["best_score"] == total
    assert person.listed("/v1/me/rooms", variant=id) == [game.id]
    assert rules in [line.get("rules") for line in export_of(person)]
    assert game.rematch()["status"] == "playing"


def test_a_variant_lasts_a_year_from_its_last_use(hall):
    person = Person(hall)
    client, key = hall.store.client, f"dicehall:variant:{(id := make(person))}"
    game = resigned_alone(person, id)
    for use in (lambda: person.create(id), game.rematch):
        client.pexpire(key, DAY_MS)
        use()
        eventually(lambda: client.pttl(key) > 365 * DAY_MS)


def test_a_match_of_an_unlisted_variant_is_not_rated(hall):
    people = Person(hall), Person(hall)
    room = Game.matched(*people, variant=make(people[0])).accept(*people)
    assert (room["rated"], room["unrated_reason"]) == (False, "own_terms")
    assert refused(hall.http.get(f"/v1/daily/{room['variant']['id']}")) == (
        404,
        "tournament_not_found",
    )


def test_a_tournament_goes_on_when_its_variant_has_gone(hall):
    id = make(Person(hall), new_rules(name="A name that takes all of its characters!", dice=6))
    contest = Contest.started(hall, 2, "same_dice", id)
    assert contest.get()["name"] == "A name that takes all … on the same dice"
    hall.store.client.delete(f"dicehall:variant:{id}")
    first, second = (contest.play(each).play_out() for each in list(contest.people.values()))
    assert first["sheets"] == second["sheets"]
    contest.finish()
    assert contest.ended(60) and all(row["skill"] < 0 for row in contest.standings())
    assert contest.id in contest.organiser.listed("/v1/me/tournaments", variant=id)


def test_statistics_tell_only_so_many_unlisted_variants_apart(hall):
    person = Person(hall)
    resigned_alone(person, first := make(person))
    eventually(lambda: ok(person.get("/v1/me/stats"))["rounds"] == 1)
    hall.store.client.hset(f"dicehall:{{{person.id}}}:player", "unlisted_variants", 100)
    resigned_alone(person, later := make(person)), resigned_alone(person, first)
    eventually(lambda: ok(person.get("/v1/me/stats"))["rounds"] == 3)
    apart = [ok(person.get(f"/v1/me/stats?variant={id}"))["rounds"] for id in (first, later)]
    assert apart == [2, 0] and first not in hall.http.get("/metrics").text


def test_making_variants_has_a_quota_and_may_need_a_key(launch):
    flags = *KEY_FLAGS, "--variants-per-hour", 2, "--require-api-key"
    person = Person(launch(Node, None, *flags), api_key="PLAIN")

    def send(name, key="PLAIN"):
        rules = written("yacht") | {"name": name}
        return person.post("/v1/variants", rules, headers={"X-API-Key": key} if key else {})

    assert refused(send("A", key=None)) == (401, "api_key_required")
    assert [send(name).status_code for name in "ABAC"] == [201, 201, 200, 429]
    assert send("B").status_code == 200 and send("C", key="INN").status_code == 201
