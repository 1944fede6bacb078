import json
import random
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicehall.features.matchmaking.store import seek_key
from tests.support.api import Game, Person, ok, refused
from tests.support.notices import notices_of, told
from tests.support.processes import Node, eventually

SEEK = "/v1/me/seek"


def seek(person, key=None, **terms):
    return ok(person.post(SEEK, {"variant": "poker-dice", **terms}, key=key))


def status(person):
    answer = person.get(SEEK)
    return answer.json()["status"] if answer.is_success else refused(answer)[1]


def people(node, count):
    return [Person(node) for _ in range(count)]


def test_two_seekers_get_a_rated_room_that_starts_at_the_last_join(node, other_node, store):
    first, second = Person(node), Person(other_node)
    ok(first.request("PATCH", "/v1/me", {"accepts_invitations": False}))
    assert seek(first, variant="Poker Dice") == {
        "variant": "poker-dice",
        "players": 2,
        "pace": "live",
        "opponents": "people",
        "computer_after_seconds": None,
        "difficulty": "medium",
        **dict.fromkeys(["options", "turn_seconds", "pool"]),
        "status": "waiting",
        "room_id": None,
    }
    game = Game.with_id(first, seek(second)["room_id"])
    room = game.room
    assert ok(first.get(SEEK))["room_id"] == game.id == first.listed("/v1/me/invitations")[0]
    assert {seat["reserved_for"] for seat in room["seats"]} == {first.id, second.id}
    assert room["host_player_id"] == room["seats"][0]["reserved_for"]
    terms = [room[name] for name in ("matched", "rated", "auto_start", "hints", "turn_seconds")]
    assert terms == [True, True, True, False, 60]
    game.accept(first)
    store.client.delete(*store.client.keys("*:presence"))
    assert game.accept(second)["status"] == "playing"
    game.play_out()
    assert status(first) == "matched" and game.room["rated"]
    assert not game.rematch()["rated"]


def test_nobody_has_a_hosts_powers_and_a_departure_closes_the_room(node):
    game = Game.matched(*(seekers := people(node, 2)))
    host, guest = sorted(seekers, key=lambda each: each.id != game.room["host_player_id"])
    assert refused(host.get(f"{game.path}/access")) == (403, "not_seated")
    assert host.listed("/v1/me/rooms") == []
    invite = game.do(host, "join")["access"]["invite"]
    for method, path in [("POST", "/start"), ("DELETE", ""), ("DELETE", "/seats/1")]:
        assert refused(host.request(method, game.path + path)) == (403, "not_host")
    assert refused(game.send(Person(node), "join", invite=invite)) == (409, "room_full")
    game.accept(guest)
    assert ok(guest.request("DELETE", f"{game.path}/seats/1"))["status"] == "closed"
    assert [status(host), status(guest)] == ["matched"] * 2


@pytest.mark.parametrize(
    ("seekers", "matched"),
    [
        ([(False, {}), (False, {"variant": "yatzy"}), (False, {"players": 3})], set()),
        ([(False, {}), (False, {"pace": "correspondence"}), (True, {})], set()),
        ([(False, {"opponents": "bots"}), (False, {}), (True, {})], {0, 2}),
        ([(True, {"opponents": "people"})] * 2 + [(False, {"opponents": "anyone"})], {0, 2}),
        (
            [
                (True, {"players": 3, "opponents": "people"}),
                *[(True, {"players": 3})] * 2,
                (False, {"players": 3, "opponents": "bots"}),
            ],
            {1, 2, 3},
        ),
    ],
)
def test_the_oldest_who_all_accept_each_other_are_matched(seekers, matched, node):
    players = [Person(node, bot=bot) for bot, _ in seekers]
    for player, (_, terms) in zip(players, seekers, strict=True):
        seek(player, **terms)
    assert {n for n, player in enumerate(players) if status(player) == "matched"} == matched


def test_a_new_seek_replaces_the_old_and_a_repeat_changes_nothing(node):
    me, other = people(node, 2)
    seek(me, variant="yatzy")
    assert seek(me, key="k")["status"] == seek(other, variant="yatzy")["status"] == "waiting"
    room_id = seek(other)["room_id"]
    assert seek(me, key="k")["room_id"] == room_id
    assert refused(me.post(SEEK, {"variant": "yatzy"}, key="k"))[1] == "idempotency_key_reused"
    assert [me.request("DELETE", SEEK).status_code for _ in range(2)] == [204, 204]
    seek(me, key="k")
    assert status(me) == "no_seek"


@pytest.mark.parametrize("failure", ["decline", "end", "replace", "leave", "erase"])
def test_whoever_lets_a_match_down_loses_their_seek_and_the_others_wait_on(failure, node):
    bot, quitter = Person(node, bot=True), Person(node)
    seek(bot, opponents="people")
    game = Game.with_id(bot, seek(quitter, opponents="bots")["room_id"])
    seek(later := Person(node, bot=True), opponents="people")
    if failure == "decline":
        game.do(quitter, "decline")
    elif failure == "replace":
        seek(quitter, variant="yatzy")
    elif failure == "leave":
        (seat,) = game.do(quitter, "join")["access"]["seats"]
        ok(quitter.request("DELETE", f"{game.path}/seats/{seat}"))
    else:
        quitter.request("DELETE", SEEK if failure == "end" else "/v1/me")
    assert game.room["status"] == "closed" and status(bot) == "waiting"
    assert status(quitter) == {"replace": "waiting", "erase": "invalid_token"}.get(
        failure, "no_seek"
    )
    if failure != "erase":
        seek(quitter, opponents="bots")
        assert (status(bot), status(later)) == ("waiting", "matched")
    seek(Person(node), opponents="bots")
    assert status(bot) == "matched"


def test_three_failures_in_an_hour_stop_a_players_seeks(node):
    me = Person(node)
    for _ in range(3):
        Game.matched(me, other := Person(node)).do(me, "decline")
        other.request("DELETE", SEEK)
    answer = me.post(SEEK, {"variant": "yatzy"})
    assert refused(answer) == (429, "too_many_failed_matches")
    assert 590 < int(answer.headers["retry-after"]) <= 600


def test_after_a_wait_the_seeker_plays_computers(node):
    me = Person(node)
    with me.inbox() as inbox:
        assert seek(me, players=3, computer_after_seconds=1, difficulty="Hard")["room_id"] is None
        room = inbox.until("invitation")[-1].data["room"]
    assert Counter(seat["difficulty"] for seat in room["seats"]) == {"hard": 2, None: 1}
    assert not room["rated"] and Game.with_id(me, room["id"]).accept(me)["status"] == "playing"


@pytest.mark.slow
def test_thirty_seconds_end_what_nobody_attends_to(node, store):
    present, absent = people(node, 2)
    game = Game.matched(present, absent)
    game.accept(present)
    silent, polling, listening, slow = people(node, 4)
    seek(silent, variant="yatzy")
    seek(polling, variant="yatzy", players=3)
    seek(listening, variant="yahtzee")
    seek(slow, pace="correspondence")
    with listening.inbox():
        eventually(lambda: status(polling) and not store.client.exists(seek_key(silent.id)), 40)
        time.sleep(1)
    assert [status(each) for each in (polling, listening, slow, present)] == ["waiting"] * 4
    assert status(absent) == "no_seek" and game.room["status"] == "closed"
    assert told(absent, "match_missed")["room_id"] == game.id and notices_of(present) == []


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"variant": "chess"}, "unknown_variant"),
        ({"players": 5}, "invalid_request"),
        ({"pace": "fast"}, "invalid_request"),
        ({"opponents": "cats"}, "invalid_request"),
        ({"computer_after_seconds": -1}, "invalid_request"),
        ({"difficulty": "unfair"}, "unknown_difficulty"),
        ({"hints": True}, "unknown_field"),
    ],
)
def test_a_bad_seek_leaves_the_old_one(terms, code, node):
    before = seek(me := Person(node))
    assert refused(me.post(SEEK, {"variant": "yatzy", **terms})) == (400, code)
    assert ok(me.get(SEEK)) == before


def test_a_seek_counts_as_a_new_room(launch):
    keys = json.dumps({"K": {"rooms_per_hour": 2}})
    me = Person(launch(Node, None, "--api-keys", keys, "--require-api-key"), api_key="K")
    assert refused(me.post(SEEK, {"variant": "yatzy"})) == (401, "api_key_required")
    keyed = [me.post(SEEK, {"variant": "yatzy"}, headers={"X-API-Key": "K"}) for _ in range(3)]
    assert [answer.status_code for answer in keyed] == [200, 200, 429]


@pytest.mark.slow
def test_200_racing_seekers_are_each_put_in_one_room_on_their_terms(node, other_node, store):
    kinds = [
        (False, {"players": 4}),
        (False, {"variant": "yatzy", "pace": "correspondence"}),
        (False, {"opponents": "bots"}),
        (True, {"opponents": "people"}),
        (True, {"opponents": "bots"}),
    ]
    rng = random.Random(1)
    seekers = [
        (Person(rng.choice([node, other_node]), bot=bot), terms) for bot, terms in kinds * 40
    ]
    rng.shuffle(seekers)
    with ThreadPoolExecutor(40) as pool:
        list(pool.map(lambda each: seek(each[0], **each[1]), seekers))
    rooms = defaultdict(dict)
    for person, _ in seekers:
        found = ok(person.get(SEEK))
        assert person.listed("/v1/me/invitations") == [found["room_id"]]
        rooms[found["room_id"]][person.id] = found, ok(person.get("/v1/me"))["bot"]
    assert len(rooms) == len(store.client.keys("*:room:" + "?" * 24)) == 90
    for room_id, group in rooms.items():
        room = ok(node.http.get(f"/v1/rooms/{room_id}"))
        assert sorted(seat["reserved_for"] for seat in room["seats"]) == sorted(group)
        for player, (asked, _) in group.items():
            got = room["variant"]["id"], len(group), room["pace"]
            assert (asked["variant"], asked["players"], asked["pace"]) == got
            others = {bot for other, (_, bot) in group.items() if other != player}
            assert others == {asked["opponents"] == "bots"}


@pytest.mark.slow
def test_a_seek_ended_as_it_is_matched_leaves_nobody_in_a_dead_room(node, other_node, store):
    rng = random.Random(1)

    def end_soon(person):
        time.sleep(rng.uniform(0, 0.01))
        person.request("DELETE", SEEK)

    with ThreadPoolExecutor(2) as pool:
        for _ in range(40):
            quitter, stayer = Person(node), Person(other_node)
            seek(quitter)
            for racing in [pool.submit(end_soon, quitter), pool.submit(seek, stayer)]:
                racing.result()
            assert (status(quitter), status(stayer)) == ("no_seek", "waiting")
            assert stayer.listed("/v1/me/invitations") == []
            stayer.request("DELETE", SEEK)
    assert store.client.keys("*:room:*"), "No seek was ever matched before it ended."
