"""Playing without the key, and seeks on terms of one's own."""

import json

import pytest

from tests.support.api import Game, Person, ok, refused
from tests.support.processes import Node, eventually

KEYS = {"DIRECT": {"app": "phones", "direct_play": True}, "OTHER": {"app": "chat"}, "PLAIN": {}}


@pytest.fixture
def hall(launch):
    return launch(Node, None, "--api-keys", json.dumps(KEYS))


def seek(person, variant="yahtzee", **terms):
    return ok(person.post("/v1/me/seek", {"variant": variant, **terms}))


def test_only_a_direct_apps_players_need_no_key(launch, run_dicehall):
    node = launch(Node, None, "--api-keys", json.dumps(KEYS), "--require-api-key")
    for key, statuses in (("DIRECT", [201, 200]), ("OTHER", [401, 401]), ("PLAIN", [401, 401])):
        person = Person(node, api_key=key)
        answers = (person.post(path, {"variant": "yatzy"}) for path in ("/v1/rooms", "/v1/me/seek"))
        assert [each.status_code for each in answers] == statuses
        assert refused(person.post("/v1/players")) == (401, "api_key_required")
    wrong = run_dicehall("serve", "--api-keys", '{"KEY": {"direct_play": true}}', check=False)
    assert "needs an `app`" in wrong.stderr


def test_seeks_match_only_the_same_terms_and_are_then_not_rated(hall):
    all_terms = [
        {},
        {"options": {"joker": "free"}},
        {"options": {"joker": "none"}},
        {"turn_seconds": 20},
        {"pool": "Café"},
        {"pool": "Café", "turn_seconds": 20},
    ]
    as_others_send_them = [
        {"options": {"joker": "forced"}, "turn_seconds": 60, "pool": " "},
        {"options": {"yahtzee_bonus": "true", "joker": "FREE"}},
        *all_terms[2:4],
        {"pool": " Cafe\u0301 "},
        all_terms[5],
    ]
    waiting = [Person(hall) for _ in all_terms]
    for person, terms in zip(waiting, all_terms, strict=True):
        shown = seek(person, **terms)
        assert shown["status"] == "waiting" and terms.items() <= shown.items()
    for person, terms, again in zip(waiting, all_terms, as_others_send_them, strict=True):
        room = Game.with_id(person, seek(Person(hall), **again)["room_id"]).room
        assert seek(person, **again)["room_id"] == room["id"]
        assert room["variant"]["options"]["joker"] == terms.get("options", {}).get(
            "joker", "forced"
        )
        assert room["turn_seconds"] == terms.get("turn_seconds", 60)
        assert room["unrated_reason"] == ("own_terms" if terms else None)


def test_a_pool_is_private_to_an_app(hall):
    people = [Person(hall, api_key=key) for key in ("DIRECT", "OTHER", None, "OTHER", "PLAIN")]
    rooms = [seek(person, pool="vip")["room_id"] for person in people]
    assert [bool(room) for room in rooms] == [False, False, False, True, True]
    assert [ok(each.get("/v1/me/seek"))["room_id"] for each in people[:3]] == [None, *rooms[3:]]


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"options": {"colour": "red"}}, "unknown_option"),
        ({"options": {"joker": "wild"}}, "invalid_option"),
        ({"turn_seconds": 1}, "invalid_request"),
        ({"pool": "x" * 41}, "invalid_name"),
    ],
)
def test_bad_terms_leave_the_earlier_seek(terms, code, node):
    before = seek(me := Person(node), pool=me.id)
    assert refused(me.post("/v1/me/seek", {"variant": "yahtzee", **terms})) == (400, code)
    assert ok(me.get("/v1/me/seek")) == before


def test_those_who_wait_sit_together_when_computers_step_in(hall):
    patient, hasty, purist = (Person(hall, name=name) for name in ("Red", "Blue", "Green"))
    seek(purist, players=4), seek(patient, players=4, computer_after_seconds=600)
    seek(hasty, players=4, computer_after_seconds=1)
    room_id = eventually(lambda: ok(patient.get("/v1/me/seek"))["room_id"])
    seats = Game.with_id(hasty, room_id).room["seats"]
    names = sorted(seat["name"] or seat["reserved_name"] for seat in seats)
    assert names == ["Blue", "Computer", "Computer 2", "Red"]
    assert ok(purist.get("/v1/me/seek"))["status"] == "waiting"
