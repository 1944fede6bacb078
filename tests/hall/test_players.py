from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import SOLO, Person, ok, refused
from tests.support.processes import Node, eventually

OPEN = {"kind": "open"}


def sign_in(node, api_key, **body):
    return node.http.post("/v1/players", json=body, headers={"X-API-Key": api_key})


def works(person, via=None):
    return person.get("/v1/me", via=via).is_success


def new_device(person, **body):
    added = ok(person.post("/v1/me/tokens", body))
    device = Person(person.node, added["token"])
    device.token_id = added["token_id"]
    return device


def test_a_name_is_public_and_is_the_default_for_a_seat_on_any_node(node, other_node):
    host, guest = Person(node, name="Åsa", bot=True), Person(node)
    assert ok(guest.get("/v1/me", via=other_node))["name"] is None
    assert ok(guest.request("PATCH", "/v1/me", {"name": "蓝"}))["name"] == "蓝"
    game = host.create(seats=[*SOLO, *SOLO, OPEN, OPEN])
    game.join(guest, via=other_node)
    game.join(Person(node, name="Green"), name="Other")
    assert [(seat["name"], seat["bot"]) for seat in game.room["seats"]] == [
        ("Åsa", True),
        ("Player 2", True),
        ("蓝", False),
        ("Other", False),
    ]
    shown = {"id": host.id, "name": "Åsa", "bot": True, "ratings": [], "metadata": None}
    assert ok(node.http.get(f"/v1/players/{host.id}")) == shown


def test_a_change_leaves_the_other_fields_and_a_blank_name_takes_it_away(node):
    person = Person(node, name="Red")
    changed = ok(person.request("PATCH", "/v1/me", {"accepts_invitations": False}))
    assert (changed["name"], changed["accepts_invitations"]) == ("Red", False)
    changed = ok(person.request("PATCH", "/v1/me", {"name": " "}))
    assert (changed["name"], changed["accepts_invitations"]) == (None, False)


@pytest.mark.parametrize(
    ("method", "path", "body", "refusal"),
    [
        ("POST", "/v1/players", {"name": "x" * 41}, (400, "invalid_name")),
        ("POST", "/v1/players", {"bot": "yes"}, (400, "invalid_request")),
        ("POST", "/v1/players", {"external_id": ""}, (400, "invalid_request")),
        ("POST", "/v1/players", {"external_id": "x" * 201}, (400, "invalid_request")),
        ("POST", "/v1/players", {"external_id": "x"}, (401, "api_key_required")),
        ("PATCH", "/v1/me", {"name": "a\nb"}, (400, "invalid_name")),
        ("PATCH", "/v1/me", {"bot": True}, (400, "unknown_field")),
        ("POST", "/v1/me/tokens", {"label": "\x1b[2J"}, (400, "invalid_name")),
        ("DELETE", "/v1/me/tokens/none", None, (404, "token_not_found")),
        ("GET", "/v1/players/" + "a" * 24, None, (404, "player_not_found")),
        ("GET", "/v1/players/{x}", None, (404, "player_not_found")),
        ("GET", "/v1/me/rooms?turn=theirs", None, (400, "invalid_request")),
    ],
)
def test_bad_input_is_refused_by_name(method, path, body, refusal, node):
    assert refused(Person(node).request(method, path, body)) == refusal


def test_a_second_device_is_the_same_player_until_its_token_is_ended(node, other_node):
    phone = Person(node)
    tablet = new_device(phone, label="Tablet")
    assert ok(tablet.get("/v1/me", via=other_node))["id"] == phone.id
    listing = tablet.get("/v1/me/tokens")
    assert [(each["label"], each["current"]) for each in ok(listing)["items"]] == [
        (None, False),
        ("Tablet", True),
    ]
    assert phone.token not in listing.text and tablet.token not in listing.text
    first = ok(phone.get("/v1/me/tokens?limit=1"))
    assert ok(phone.get(f"/v1/me/tokens?after={first['next']}"))["items"][0]["label"] == "Tablet"

    assert phone.request("DELETE", f"/v1/me/tokens/{tablet.token_id}").status_code == 204
    assert not works(tablet) and works(phone)
    eventually(lambda: not works(tablet, other_node), 5)
    last = first["items"][0]["token_id"]
    assert refused(phone.request("DELETE", f"/v1/me/tokens/{last}")) == (409, "last_token")


def test_a_token_too_many_displaces_the_one_unused_for_longest(node):
    first = Person(node)
    devices = [new_device(first) for _ in range(19)]
    assert works(devices[0])
    new_device(first)
    assert [works(each) for each in (first, *devices[:3])] == [True, True, False, True]
    assert len(ok(first.get("/v1/me/tokens"))["items"]) == 20


def test_replacing_the_token_shuts_out_every_other(node):
    owner = Person(node, api_key="TAVERN", external_id="7")
    thief = new_device(owner)
    assert works(thief)
    fresh = Person(node, ok(owner.post("/v1/me/token"))["token"])
    assert [works(each) for each in (owner, thief, fresh)] == [False, False, True]
    assert len(ok(fresh.get("/v1/me/tokens"))["items"]) == 1


def test_an_external_id_gives_one_player_for_each_app(node, other_node):
    first = sign_in(node, "TAVERN", external_id="user:7 ✓", name="Red")
    again = sign_in(other_node, "TAVERN-2", external_id="user:7 ✓", name="Blue", bot=True)
    assert (first.status_code, again.status_code) == (201, 200)
    assert ok(first)["id"] == ok(again)["id"] and ok(first)["token"] != ok(again)["token"]
    me = ok(Person(node, ok(again)["token"]).get("/v1/me"))
    assert (me["name"], me["bot"], me["external_id"]) == ("Red", False, "user:7 ✓")
    assert ok(sign_in(node, "INN", external_id="user:7 ✓"))["id"] != me["id"]
    assert refused(sign_in(node, "PLAIN", external_id="user:7 ✓")) == (401, "api_key_required")

    Person(node, ok(first)["token"]).request("DELETE", "/v1/me")
    reborn = sign_in(node, "TAVERN", external_id="user:7 ✓")
    assert reborn.status_code == 201 and ok(reborn)["id"] != me["id"]


def test_racing_sign_ins_make_one_player(node, other_node, store):
    with ThreadPoolExecutor(16) as pool:
        nodes = [node, other_node] * 8
        answers = list(pool.map(lambda each: sign_in(each, "INN", external_id="7"), nodes))
    assert sorted(answer.status_code for answer in answers) == [200] * 15 + [201]
    assert len({ok(answer)["id"] for answer in answers}) == len(store.client.keys("*:player")) == 1
    assert all(works(Person(node, ok(answer)["token"])) for answer in answers)


def test_sign_ins_spend_no_quota_for_players_and_displace_no_device(launch):
    node = launch(Node, None, "--api-keys", '{"K": {"app": "a", "players_per_hour": 1}}')
    first = Person(node, api_key="K", external_id="7")
    device = new_device(first)
    for _ in range(25):
        ok(sign_in(node, "K", external_id="7"))
    assert works(device) and len(ok(device.get("/v1/me/tokens"))["items"]) == 21
    assert refused(sign_in(node, "K", external_id="8")) == (429, "rate_limited")


def test_a_visit_renews_the_external_id_with_its_player(node, store):
    person = Person(node, api_key="INN", external_id="7")
    (external,) = store.client.keys("*:external:*")
    for key in (external, *store.client.keys("*:player")):
        store.client.expire(key, 60)
    assert works(person) and store.client.ttl(external) > 365 * 24 * 3600


def test_changes_to_a_player_have_a_quota(launch):
    person = Person(launch(Node, None, "--changes-per-minute", 2))
    ok(person.request("PATCH", "/v1/me", {"name": "Red"}))
    new_device(person)
    assert refused(person.post("/v1/me/tokens")) == (429, "rate_limited")
