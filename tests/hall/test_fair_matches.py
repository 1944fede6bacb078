"""Which matches are rated, and what else a seeker does while they seek."""

import pytest

from tests.support.api import SOLO, Game, Person, ok, refused
from tests.support.processes import Node, eventually

SEEK = "/v1/me/seek"
DIRECT = None


def seek(person, address=DIRECT, key=None, **terms):
    headers = {"X-Forwarded-For": address} if address else {}
    return ok(person.post(SEEK, {"variant": "poker-dice", **terms}, headers=headers, key=key))


def match(*seekers, **terms):
    for person, address in seekers:
        found = seek(person, address, players=len(seekers), **terms)
    return Game.with_id(seekers[0][0], found["room_id"])


def reason_after_playing(*seekers):
    game, people = match(*seekers), [person for person, _ in seekers]
    before = game.room
    assert game.accept(*people)["rated"] == before["rated"] == (before["unrated_reason"] is None)
    for person in people[1:]:
        game.do(person, "resign")
    return before["unrated_reason"]


@pytest.fixture
def behind_proxy(store, launch):
    return launch(
        Node, store.url, "--trusted-proxies", "127.0.0.1", "--api-keys", '{"A": {"app": "a"}}'
    )


def test_a_match_is_rated_only_between_addresses_that_have_not_met_often(behind_proxy, store):
    def reason(*addresses):
        return reason_after_playing(*((Person(behind_proxy), each) for each in addresses))

    one, two, three = "203.0.113.1", "203.0.113.2", "2001:db8::1"
    assert (
        reason(one, one) == reason(one, two, one) == reason(three, "2001:db8::2") == "same_address"
    )
    eventually(lambda: not store.client.keys("*:outbox") and not store.client.keys("*:ratings"))
    assert store.client.keys("*:skill:*") == []

    declined = match((quitter := Person(behind_proxy), one), (stayer := Person(behind_proxy), two))
    declined.do(quitter, "decline")
    eventually(lambda: ok(stayer.get(SEEK))["status"] == "waiting")
    stayer.request("DELETE", SEEK)
    assert [reason(one, two), reason(two, one), reason(one, two)] == [None] * 3
    assert reason(two, one) == reason(one, three, two) == "met_often"
    assert reason(one, three) is None
    assert [reason(DIRECT, DIRECT) for _ in range(4)] == [None] * 4


def test_an_apps_players_count_as_themselves(behind_proxy):
    red, blue, green = ((Person(behind_proxy, api_key="A"), "203.0.113.1") for _ in range(3))
    assert [reason_after_playing(red, blue) for _ in range(4)] == [None, None, None, "met_often"]
    assert reason_after_playing(red, green) is None


def test_a_proxy_that_is_not_trusted_is_one_address_unless_limits_are_off(node, store, launch):
    def reason(node):
        return reason_after_playing((Person(node), "203.0.113.1"), (Person(node), "203.0.113.2"))

    assert reason(node) == "same_address"
    assert reason(launch(Node, store.url, "--no-rate-limit")) is None


def test_starting_a_live_round_with_someone_ends_a_persons_live_seek(node, store):
    person, bot, patient, alone = Person(node), Person(node, bot=True), Person(node), Person(node)
    seek(person), seek(bot, variant="yatzy"), seek(patient, pace="correspondence")
    seek(alone, variant="yahtzee")
    alone.create(seats=[*SOLO, {"kind": "computer"}], auto_start=True)
    alone.invite(bot, pace="correspondence", auto_start=True).accept(bot)
    person.invite(bot, patient, auto_start=True).accept(bot, patient)
    eventually(lambda: not store.client.keys("*:seeks"))
    assert refused(person.get(SEEK)) == (404, "no_seek")
    assert [ok(each.get(SEEK))["status"] for each in (bot, patient, alone)] == ["waiting"] * 3


def test_the_same_seek_again_answers_its_match_until_that_is_joined(node):
    me, other = Person(node), Person(node)
    game = match((me, DIRECT), (other, DIRECT))
    assert [seek(me)["room_id"] for _ in range(4)] == [game.id] * 4
    assert game.accept(me, other)["status"] == "playing"
    assert seek(me)["status"] == "waiting"


def test_a_correspondence_match_stays_as_an_invitation_beside_a_new_seek(node):
    me, other = Person(node), Person(node)
    game = match((me, DIRECT), (other, DIRECT), pace="correspondence")
    assert seek(me)["status"] == "waiting"
    me.request("DELETE", SEEK)
    assert ok(other.get(SEEK))["room_id"] == game.id == me.listed("/v1/me/invitations")[0]
    assert game.accept(other, me)["status"] == "playing"


def test_a_seek_repeated_after_many_others_is_not_made_again(node):
    me = Person(node)
    for number in range(40):
        seek(me, key=str(number))
    me.request("DELETE", SEEK)
    seek(me, key="0")
    assert refused(me.get(SEEK)) == (404, "no_seek")


def test_a_room_outlives_its_deadlines_and_no_seek_points_at_one_that_is_gone(store, launch):
    node = launch(Node, store.url, "--room-ttl-seconds", 1)
    me, other = Person(node), Person(node)
    game, yardstick = match((me, DIRECT), (other, DIRECT)), me.create()
    eventually(lambda: node.http.get(yardstick.path).status_code == 404)
    game.accept(me, other)
    yardstick = me.create()
    eventually(lambda: node.http.get(yardstick.path).status_code == 404)
    assert game.room["expires_at"] > game.room["turn"]["deadline"]
    game.do(me, "resign")
    eventually(lambda: node.http.get(game.path).status_code == 404)
    assert refused(me.get(SEEK)) == (404, "no_seek")


def test_a_seek_whose_match_fails_does_not_wait_again_beside_a_live_round(node, store):
    me, other, friend = Person(node), Person(node), Person(node)
    game = match((me, DIRECT), (other, DIRECT))
    me.invite(friend, auto_start=True).accept(friend)
    eventually(lambda: not store.client.keys("*:seeks"))
    game.do(other, "decline")
    assert refused(me.get(SEEK)) == (404, "no_seek")
