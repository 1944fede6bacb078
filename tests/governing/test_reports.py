from concurrent.futures import ThreadPoolExecutor

import pytest

from dicehall.features.reports.suspicion import Evidence, signs_of_advice, signs_of_farming
from tests.support.api import Person, ok, refused
from tests.support.governing import KEY_FLAGS, Key, rated_game
from tests.support.history import duel, export_of, history_of
from tests.support.notices import told
from tests.support.processes import Node, eventually


def report(reporter, accused, **facts):
    return reporter.post("/v1/reports", {"player_id": accused.id, "reason": "name"} | facts)


@pytest.mark.quick
def test_a_report_keeps_the_name_and_is_not_doubled_while_open(serve):
    moderator = Key(node := serve(), "MODERATOR")
    red, blue = Person(node), Person(node, name="Rudeword")
    game_id = duel(red, blue).get("/rounds/1")["game_id"]
    with ThreadPoolExecutor() as pool:
        filed = list(
            pool.map(lambda _: ok(report(red, blue, game_id=game_id, note="'; --")), "abcd")
        )
    ok(blue.request("PATCH", "/v1/me", {"name": "Blue"}))
    (listed,) = moderator.items("admin/reports", status="open")
    assert filed == [listed] * 4
    assert (listed["name"], listed["note"], listed["game_id"]) == ("Rudeword", "'; --", game_id)
    assert red.id not in str(export_of(blue)[0]["reports"]) and export_of(red)[0]["reports"] == [
        listed
    ]
    ok(moderator("PATCH", f"admin/reports/{listed['id']}", {"status": "closed"}))
    assert moderator.items("admin/reports", status="open") == []
    assert ok(report(red, blue))["id"] != listed["id"]


@pytest.mark.quick
def test_a_repeat_adds_its_note_and_its_game_to_the_open_report(serve):
    moderator, red, blue = Key(node := serve(), "MODERATOR"), Person(node), Person(node)
    first, second = (duel(red, blue).get("/rounds/1")["game_id"] for _ in range(2))
    ok(report(red, blue))
    for _ in range(2):
        ok(report(red, blue, note="Rude again.", game_id=first))
        ok(report(red, blue, note="Rude", game_id=second))
    (listed,) = moderator.items("admin/reports")
    assert listed["note"] == f"Rude again.\n\nRude\n\nAlso game {second}."
    assert listed["game_id"] == first
    for letter in "xyz":
        ok(report(red, blue, note=letter * 1000))
    later, earlier = moderator.items("admin/reports", status="open")
    assert later["note"] == "z" * 1000 and earlier["note"].endswith("y" * 1000)


@pytest.mark.parametrize("erased", [0, 1])
def test_a_report_forgets_whoever_is_erased(serve, database, erased):
    node = serve()
    people = Person(node, name="Zoe"), Person(node, name="Yan")
    ok(report(*people, note="Yan was rude to Zoe."))
    people[erased].request("DELETE", "/v1/me")
    gone = people[erased].id, ("Zoe", "Yan")[erased]
    eventually(lambda: not any(each in database.text() for each in gone))
    assert database.count("reports") == 1


def test_bad_reports_are_refused_and_good_ones_have_a_quota(launch):
    node = launch(Node, None, *KEY_FLAGS, "--reports-per-hour", 2)
    red, blue = Person(node), Person(node)
    assert refused(report(red, red)) == (400, "invalid_request")
    assert refused(report(red, blue, reason="advice")) == (400, "invalid_request")
    assert refused(report(red, blue, note="x" * 5000)) == (400, "invalid_request")
    assert refused(report(red, blue, player_id="Blue")) == (404, "player_not_found")
    assert refused(report(red, blue, game_id="7")) == (404, "game_not_found")
    ok(report(red, blue))
    assert refused(report(red, blue, reason="other")) == (429, "rate_limited")
    assert node.metric('dicehall_reports_total{reason="name"}') == 1


def follow_advice(game, follower):
    room = game.room
    while turn := room["turn"]:
        if room["seats"][turn["seat"]]["player_id"] != follower.id or not turn["dice"]:
            room = game.step(room)
            continue
        sheet = room["sheets"][turn["seat"]]
        position = {name: sheet[name] for name in ("boxes", "extra_bonus")}
        position |= {"dice": turn["dice"], "rolls_left": turn["rolls_left"]}
        best = ok(follower.post("/v1/variants/yahtzee/advice", position))["moves"][0]
        move = {name: best[name] for name in ("held", "category") if name in best}
        room = game.do(follower, best["type"], **move)


@pytest.mark.slow
def test_following_advice_is_reported_after_five_games_and_unranks(launch):
    node = launch(Node, None, *KEY_FLAGS, "--no-rate-limit")
    tavern, moderator = Key(node, "TAVERN"), Key(node, "MODERATOR")
    follower = tavern.member()
    for _ in range(5):
        assert moderator.items("admin/reports") == []
        follow_advice(rated_game(follower, Person(node), variant="yahtzee"), follower)
    (made,) = eventually(lambda: moderator.items("admin/reports"))
    assert (made["reason"], made["player_id"], made["reporter_id"]) == ("advice", follower.id, None)
    assert all(game["id"] in made["note"] for game in history_of(follower, 5))
    assert not ok(follower.get("/v1/me"))["ranked"]
    assert told(follower, "unranked")["by"] == "service"
    ranking = "PATCH", f"admin/players/{follower.id}", {"ranked": True}
    assert refused(tavern(*ranking)) == (403, "not_moderator") and ok(moderator(*ranking))
    assert ok(follower.get("/v1/me"))["ranked"]


def test_being_handed_games_is_reported_and_does_not_unrank(serve):
    moderator, farmer = Key(node := serve(), "MODERATOR"), Person(node)
    for _ in range(9):
        rated_game(farmer, helper := Person(node)).do(helper, "resign")
    history_of(farmer, 9)
    (made,) = eventually(lambda: moderator.items("admin/reports"))
    assert (made["reason"], made["player_id"]) == ("farming", farmer.id)
    assert ok(farmer.get("/v1/me"))["ranked"]


def evidence(losses=(), handed=()):
    facts = [(loss, False) for loss in losses] + [(None, bool(each)) for each in handed]
    return [Evidence("player", f"game{number}", 0, *each) for number, each in enumerate(facts)]


def test_the_signs_at_their_edges():
    assert signs_of_advice(evidence([0, None, 0, 0, 0, 0, 30]))
    assert not signs_of_advice(evidence([0, 0, 0, 0]))
    assert not signs_of_advice(evidence([0, 0, 0, 0, 5, 0]))
    assert signs_of_farming(evidence(handed=[0, 0, *[1] * 8]))
    assert not signs_of_farming(evidence(handed=[0, 0, 0, *[1] * 8]))


def test_reports_are_paged_with_the_latest_first(serve):
    moderator, reporter = Key(node := serve(), "MODERATOR"), Person(node)
    filed = [ok(report(reporter, Person(node))) for _ in range(3)]
    first = ok(moderator("GET", "admin/reports", limit=2))
    second = ok(moderator("GET", "admin/reports", limit=2, after=first["next"]))
    assert first["items"] + second["items"] == filed[::-1] and second["next"] is None
