"""What a token can still do once it has ended, on a node that has just accepted it."""

import time

import pytest

from dicehall.core.players.store import player_key
from tests.support.api import Game, Person, ok, refused

KEY = "sixteen-or-more-characters"
ENDED = (401, "invalid_token")


def replace(owner, thief):
    owner.token = ok(owner.post("/v1/me/token"))["token"]


def remove(owner, thief):
    assert owner.request("DELETE", f"/v1/me/tokens/{thief.token_id}").is_success


def displace(owner, thief):
    for _ in range(20):
        ok(owner.post("/v1/me/tokens"))


def erase(owner, thief):
    assert owner.request("DELETE", "/v1/me").is_success


def second_device(owner, node):
    added = ok(owner.post("/v1/me/tokens"))
    thief = Person(node, added["token"])
    thief.token_id = added["token_id"]
    return thief


@pytest.mark.parametrize("end", [replace, remove])
def test_it_changes_nothing_of_the_account(end, node, other_node):
    owner = Person(node, name="Red")
    thief, spare = second_device(owner, other_node), second_device(owner, node)
    seek = ok(owner.post("/v1/me/seek", {"variant": "yatzy"}))
    ok(thief.get("/v1/me"))
    end(owner, thief)

    def tokens():
        return [each | {"last_used_at": None} for each in ok(owner.get("/v1/me/tokens"))["items"]]

    before = tokens()
    for method, path, body in [
        ("DELETE", "/v1/me", None),
        ("PATCH", "/v1/me", {"name": "Thief"}),
        ("POST", "/v1/me/tokens", None),
        ("POST", "/v1/me/token", None),
        ("DELETE", f"/v1/me/tokens/{spare.token_id}", None),
        ("DELETE", "/v1/me/seek", None),
        ("POST", "/v1/me/seek", {"variant": "yahtzee"}),
        ("POST", "/v1/rooms", {"variant": "yahtzee"}),
    ]:
        assert refused(thief.request(method, path, body)) == ENDED, (method, path)
    time.sleep(2.5)  # An erasure's job has had its look by now.
    assert ok(owner.get("/v1/me"))["name"] == "Red"
    assert (tokens(), ok(owner.get("/v1/me/seek"))) == (before, seek)


@pytest.mark.parametrize("end", [replace, remove, displace, erase])
@pytest.mark.parametrize("subscriptions", ["kept", "cut"])
def test_its_streams_and_tickets_stop(end, subscriptions, node, other_node, store):
    game = Game.started(node)
    thief = second_device(game.host, other_node)
    tickets = [ok(thief.get(path))["events_url"] for path in ("/v1/me", f"{game.path}/access")]
    bearer = {"Authorization": f"Bearer {thief.token}"}
    with (
        game.stream(other_node, url=tickets[0]) as inbox,
        game.stream(other_node, url=tickets[1]) as by_ticket,
        game.stream(other_node, headers=bearer) as by_token,
        game.stream(other_node, url=game.guest.access["events_url"]) as innocent,
    ):
        if subscriptions == "cut":
            store.client.client_kill_filter(_type="pubsub")
        end(game.host, thief)
        ended_at = time.monotonic()
        for stream in (inbox, by_ticket, by_token):
            for _ in stream.lines:
                assert time.monotonic() < ended_at + 5
        game.send(game.guest, "resign")
        assert innocent.until("finished")
    for ticket in tickets:
        assert refused(other_node.http.get(ticket)) == (401, "invalid_ticket")


def test_replacing_can_be_repeated_for_a_minute_with_a_long_key(node, other_node, store):
    person = Person(node)
    first = ok(person.post("/v1/me/token", key=KEY))
    device = second_device(Person(node, first["token"]), node)
    assert ok(person.post("/v1/me/token", key=KEY, via=other_node)) == first
    assert device.get("/v1/me").is_success
    assert refused(person.post("/v1/me/token", key=KEY + "!")) == ENDED
    stored = store.client.hgetall(key := player_key(person.id))
    assert first["token"][24:] not in repr(stored) and KEY not in repr(stored)

    old = b'{"created_ms":%d}' % (1000 * time.time() - 61_000)
    store.client.hset(key, mapping={field: old for field in stored if field.startswith(b"token:")})
    assert refused(person.post("/v1/me/token", key=KEY)) == ENDED


def test_a_key_that_could_be_guessed_repeats_nothing(node):
    person = Person(node)
    ok(person.post("/v1/me/token", key="x" * 15))
    assert refused(person.post("/v1/me/token", key="x" * 15)) == ENDED
