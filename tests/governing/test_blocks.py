"""Blocks hold on every node, need no database, and are not revealed."""

import pytest

from dicehall.features.blocks.blocks import MOST_BLOCKS, blocks_key
from tests.support.api import SOLO, Person, ok, refused
from tests.support.processes import Node, RedisServer, eventually
from tests.support.traces import traces


@pytest.fixture
def store(launch):
    return launch(RedisServer)


@pytest.fixture
def pair(launch, store):
    """Each on a node of their own."""
    return [Person(launch(Node, store.url), name=name) for name in ("Red", "Blue")]


def block(blocker, blocked, method="PUT"):
    assert blocker.request(method, f"/v1/me/blocks/{blocked.id}").status_code == 204


def inviting(host, guest):
    seats = [*SOLO, {"kind": "open", "reserved_for": guest.id}]
    return host.post("/v1/rooms", {"variant": "yatzy", "seats": seats})


def said(answer):
    return refused(answer), answer.json()["detail"]


def test_neither_can_invite_the_other_and_only_the_blocker_is_told_why(pair):
    red, blue = pair
    waiting = blue.invite(red), red.invite(blue)
    block(red, blue), block(red, blue)
    assert [each["name"] for each in ok(red.get("/v1/me/blocks"))["items"]] == ["Blue"]
    assert ok(blue.get("/v1/me/blocks"))["items"] == []
    eventually(lambda: not any(each.listed("/v1/me/invitations") for each in pair))
    assert [game.room["seats"][1]["reserved_for"] for game in waiting] == [None, None]
    assert refused(inviting(red, blue)) == (403, "not_accepting_invitations")
    assert inviting(red, blue).json()["reason"] == "blocked_by_you"
    assert "reason" not in inviting(blue, red).json()
    while_blocked = said(inviting(blue, red))
    block(red, blue, "DELETE")
    ok(inviting(blue, red))
    ok(red.request("PATCH", "/v1/me", {"accepts_invitations": False}))
    assert said(inviting(blue, red)) == while_blocked
    block(blue, red)
    while_blocking = said(inviting(blue, red))
    block(red, blue)
    assert said(inviting(blue, red)) == while_blocking != while_blocked
    red.request("DELETE", "/v1/me")
    assert refused(answer := inviting(blue, red)) == (404, "player_not_found")
    assert red.id in answer.json()["detail"]


def test_the_blocked_one_cannot_join_and_it_looks_like_a_wrong_invite(pair):
    red, blue = pair
    game = red.create()
    wrong = said(game.send(blue, "join", invite="A" * len(game.access["invite"])))
    block(red, blue)
    assert said(game.send(blue, "join", invite=game.access["invite"])) == wrong
    code = game.do(red, "code")["code"]
    assert refused(blue.post(f"/v1/codes/{code}/join")) == (404, "code_not_found")
    assert blue.create().join(red).access


@pytest.mark.parametrize("first", [0, 1])
def test_they_are_never_matched(pair, first):
    block(*pair)
    terms = {"variant": "yatzy", "players": 3}
    one, other, *strangers = pair[first], pair[1 - first], *(Person(pair[0].node) for _ in "ab")
    statuses = [ok(each.post("/v1/me/seek", terms))["status"] for each in (one, other, *strangers)]
    assert statuses == ["waiting"] * 3 + ["matched"]
    assert sorted(ok(each.get("/v1/me/seek"))["status"] for each in pair) == ["matched", "waiting"]


def test_reactions_stop_for_the_blocker_alone(pair):
    red, blue = pair
    game = red.create()
    game.join(blue)

    def heard(*streams):
        for person, reaction in ((blue, "ouch"), (red, "nice")):
            assert game.send(person, "reactions", reaction=reaction).status_code == 204
        return [
            [
                each.data["reaction"]
                for each in stream.until("reaction", seat=0)
                if each.type == "reaction"
            ]
            for stream in streams
        ]

    with game.stream(url=game.access["events_url"]) as own, game.stream() as spectators:
        next(own), next(spectators)
        block(red, blue)
        assert heard(own, spectators) == [["nice"], ["ouch", "nice"]]
        block(red, blue, "DELETE")
        assert heard(own) == [["ouch", "nice"]]


def test_the_limit_and_bad_input(pair, store):
    red, blue = pair
    assert refused(red.request("PUT", f"/v1/me/blocks/{red.id}")) == (400, "invalid_request")
    assert refused(red.request("PUT", "/v1/me/blocks/Blue")) == (404, "player_not_found")
    block(red, blue)
    store.client.zadd(blocks_key(red.id), {f"{n:022}": n for n in range(1, MOST_BLOCKS)})
    block(red, blue)
    another = Person(red.node)
    assert refused(red.request("PUT", f"/v1/me/blocks/{another.id}")) == (429, "too_many_blocks")


@pytest.mark.parametrize("erased", [0, 1])
def test_a_block_is_erased_with_either_player(pair, store, erased):
    block(*pair)
    pair[erased].request("DELETE", "/v1/me")
    eventually(
        lambda: not [key for key in traces(store.client, pair[erased].id) if b"block" in key]
    )


def test_the_blockers_code_counts_as_a_wrong_one(hall):
    red, blue = Person(hall), Person(hall)
    code, shared = red.create().do(red, "code")["code"], red.create()
    shared.join(blue)
    block(red, blue)
    ok(blue.post(f"/v1/codes/{shared.do(red, 'code')['code']}/join"))

    # After a 429, a connection's next request would be held up.
    hasty = {"Connection": "close"}

    def thirty_tries(code):
        hall.store.client.delete("dicehall:quota:guesses:127.0.0.1")
        return [said(blue.post(f"/v1/codes/{code}/join", headers=hasty)) for _ in range(30)]

    answers = thirty_tries(code)
    assert answers == thirty_tries("222222") and answers[-1][0] == (429, "rate_limited")


def test_a_bot_is_not_listed_for_a_player_whom_it_has_blocked(launch, store):
    node = launch(Node, store.url)
    bot, blocked = Person(node, bot=True), Person(node)
    assert bot.request("PUT", f"/v1/me/blocks/{blocked.id}").is_success
    with bot.inbox():
        assert bot.id in Person(node, "an old token").listed("/v1/bots")
        assert bot.id not in blocked.listed("/v1/bots")
