"""Repeating `POST /v1/players`, as after a lost answer."""

import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicehall.core.players.store import player_key
from tests.support.api import Person, ok, refused
from tests.support.processes import eventually
from tests.support.traces import traces


def make(node, key, api_key=None, **body):
    headers = {"Idempotency-Key": str(key)} | ({"X-API-Key": api_key} if api_key else {})
    return ok(node.http.post("/v1/players", json=body, headers=headers))


def test_repeats_that_race_get_one_player_and_pay_for_one(hall):
    key, before = uuid.uuid4(), hall.metric("dicehall_players_total")
    forms = [key, key.hex, str(key).upper(), f'"{key}"'] * 3
    with ThreadPoolExecutor(len(forms)) as pool:
        first, *others = pool.map(lambda form: make(hall, form, name="Twice"), forms)
    assert all(each == first for each in others)
    assert ok(Person(hall, first["token"]).get("/v1/me"))["name"] == "Twice"
    assert hall.metric("dicehall_players_total") == before + 1
    assert hall.store.client.get("dicehall:quota:players:127.0.0.1") == b"1"


@pytest.mark.parametrize(
    "key", ["message-1", "x" * 36, uuid.UUID(int=0), uuid.uuid1(node=1)], ids=range(4)
)
def test_a_key_that_is_no_random_uuid_is_ignored(hall, key):
    assert make(hall, key)["id"] != make(hall, key)["id"]


def test_another_body_or_caller_gets_another_player(hall):
    key = uuid.uuid4()
    ways = {}, {"name": "A"}, {"bot": True}, {"metadata": {"a": 1}}, {"api_key": "PLAIN"}
    assert len({make(hall, key, **way)["id"] for way in ways}) == len(ways)


def test_redis_keeps_no_key_or_token_and_forgets_within_a_minute(hall):
    key, client = uuid.uuid4(), hall.store.client
    made = make(hall, key)
    assert not traces(client, str(key), key.hex, made["token"][:24], made["token"][24:])
    seeds = client.keys("dicehall:new-player:*")
    assert seeds and all(client.pttl(each) <= 60_000 for each in seeds)
    client.delete(*seeds)
    assert make(hall, key)["id"] != made["id"]


def test_a_repeat_undoes_no_change_and_no_erasure(hall):
    key = uuid.uuid4()
    made = make(hall, key, name="Fleeting")
    person = Person(hall, made["token"])
    ok(person.request("PATCH", "/v1/me", {"name": "Renamed"}))
    person.token = ok(person.post("/v1/me/token"))["token"]
    assert make(hall, key, name="Fleeting") == made
    assert ok(person.get("/v1/me"))["name"] == "Renamed"
    assert refused(Person(hall, made["token"]).get("/v1/me")) == (401, "invalid_token")

    person.request("DELETE", "/v1/me")
    eventually(lambda: not hall.store.client.exists(player_key(made["id"])))
    assert make(hall, key, name="Fleeting") == made
    assert hall.http.get(f"/v1/players/{made['id']}").status_code == 404
    assert not traces(hall.store.client, "Fleeting")


@pytest.mark.parametrize("body", [{}, {"external_id": "halfway", "api_key": "TAVERN"}])
def test_a_repeat_finishes_what_a_node_that_died_had_begun(hall, body):
    key, client = uuid.uuid4(), hall.store.client
    first = make(hall, key, **body)
    client.delete(player_key(first["id"]))
    client.set(f"{player_key(first['id'])}:reserved", 1, px=60_000)
    assert ok(Person(hall, make(hall, key, **body)["token"]).get("/v1/me"))["id"] == first["id"]
