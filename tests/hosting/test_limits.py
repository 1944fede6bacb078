import contextlib
import json
import select
import time

import pytest

from tests.support.api import SOLO, Game, Person, ok, refused
from tests.support.processes import Node, RedisServer, eventually
from tests.support.wire import Wire, head

ADVICE = {"dice": [1, 2, 3, 4, 5], "rolls_left": 0}


@pytest.fixture
def limited(launch):
    """Starts nodes with these flags on a Redis whose counters are the test's own."""
    store = launch(RedisServer)

    def start(*flags, count=1, **environment):
        nodes = [launch(Node, store.url, *flags, **environment) for _ in range(count)]
        return nodes if count > 1 else nodes[0]

    return start


def new_player(node, **headers):
    return node.http.post(
        "/v1/players", headers={k.replace("_", "-"): v for k, v in headers.items()}
    )


def assert_limited(response, code="rate_limited"):
    assert refused(response) == (429, code)
    assert int(response.headers["retry-after"]) >= 1


@pytest.mark.slow
def test_one_address_makes_600_players_an_hour_on_all_nodes_together(limited):
    nodes = limited(count=2)
    for number in range(600):
        ok(new_player(nodes[number % 2], X_Forwarded_For=f"198.51.100.{number % 250}"))
    for node in nodes:
        assert_limited(new_player(node, X_Forwarded_For="203.0.113.9"))


def test_a_forwarded_address_is_believed_from_a_configured_proxy(limited):
    node = limited("--players-per-hour", 1, "--trusted-proxies", "127.0.0.0/8")
    for first, same in [
        ("203.0.113.1", "198.51.100.7, 203.0.113.1"),
        ("203.0.113.2", "::ffff:203.0.113.2"),
        ("2001:db8::1", "2001:db8::2"),
    ]:
        ok(new_player(node, X_Forwarded_For=first))
        assert_limited(new_player(node, X_Forwarded_For=same))


def test_rooms_and_advice_are_limited_but_a_repeat_is_not_counted(limited):
    node = limited("--rooms-per-hour", 1, "--advice-per-minute", 2)
    person, body = Person(node), {"variant": "yatzy"}
    assert ok(person.post("/v1/rooms", body, key="k")) == ok(
        person.post("/v1/rooms", body, key="k")
    )
    assert_limited(Person(node).post("/v1/rooms", body))
    for ask in (node.http.post, lambda path, json: person.post(path, json)):
        ok(ask("/v1/variants/yatzy/advice", json=ADVICE))
        ok(ask("/v1/variants/yatzy/advice", json=ADVICE))
        assert_limited(ask("/v1/variants/yatzy/advice", json=ADVICE))
    assert_limited(node.http.get("/v1/variants/yatzy/odds"))


def test_a_players_commands_are_counted_across_nodes(limited):
    nodes = limited("--commands-per-minute", 4, count=2)
    eventually(lambda: time.time() % 60 < 50)
    game = Game.started(nodes[0])
    game.do(game.host, "roll")
    for node in nodes:
        game.do(game.host, "hold", held=[0], via=node)
    before = game.room
    assert_limited(game.send(game.host, "roll"))
    assert game.room == before
    game.do(game.guest, "resign")


def test_optional_events_run_out_but_the_round_and_a_rematch_still_go_on(limited):
    game = Game.started(limited("--optional-events", 3))
    game.do(game.host, "roll")
    game.do(game.host, "hold", held=[0])
    game.do(game.host, "hold", held=[1])
    ok(game.host.request("PATCH", f"{game.path}/seats/0", {"name": "a"}))
    assert_limited(game.send(game.host, "hold", held=[2]), "too_many_changes")
    assert_limited(
        game.host.request("PATCH", f"{game.path}/seats/0", {"name": "b"}), "too_many_changes"
    )
    game.play_out()
    for agree in (False, True, True, False):
        game.do(game.guest, "rematch", agree=agree)
    assert_limited(game.send(game.guest, "rematch", agree=False), "too_many_changes")
    game.do(game.host, "rematch")
    assert_limited(game.send(game.host, "rematch"), "too_many_changes")
    assert game.do(game.guest, "rematch")["round"] == 2
    game.do(game.host, "roll")
    game.do(game.host, "hold", held=[0])


def test_streams_are_counted_across_nodes_and_spectators_cannot_crowd_players_out(limited):
    first, second = limited("--streams-per-address", 4, "--streams-per-room", 2, count=2)
    game, other = Game.started(first), Game.started(first)
    with contextlib.ExitStack() as streams:
        for node in (first, second):
            streams.enter_context(game.stream(via=node))
        assert_limited(first.http.get(f"{game.path}/events"), "too_many_streams")
        streams.enter_context(game.stream(url=game.access["events_url"]))
        streams.enter_context(other.stream(via=second))
        assert_limited(first.http.get(f"{other.path}/events"), "too_many_streams")
    eventually(lambda: sum(node.metric("dicehall_open_streams") for node in (first, second)) == 0)
    with game.stream(via=first), game.stream(via=second) as stream:
        assert next(stream).type == "snapshot"


def test_only_the_latest_rooms_are_listed(limited):
    person = Person(limited("--rooms-listed", 2))
    ids = [person.create(seats=SOLO).id for _ in range(3)]
    eventually(
        lambda: [room["id"] for room in ok(person.get("/v1/me/rooms"))["items"]] == ids[:0:-1]
    )


def test_an_api_key_has_its_own_quotas_and_may_be_required(limited):
    keys = json.dumps({"chat-bot": {"players_per_hour": 3}, "plain": {}})
    node = limited("--players-per-hour", 1, "--require-api-key", DICEHALL_API_KEYS=keys)
    assert refused(new_player(node)) == (401, "api_key_required")
    assert refused(new_player(node, X_API_Key="guess")) == (401, "invalid_api_key")
    for key, allowed in (("chat-bot", 3), ("plain", 1)):
        for _ in range(allowed):
            person = Person(node, ok(new_player(node, X_API_Key=key))["token"])
        assert_limited(new_player(node, X_API_Key=key))
    body = {"variant": "yatzy", "seats": SOLO, "auto_start": True}
    assert refused(person.post("/v1/rooms", body)) == (401, "api_key_required")
    game = Game(person, ok(person.post("/v1/rooms", body, headers={"X-API-Key": "plain"})))
    game.do(person, "roll")
    assert "chat-bot" not in node.output


@pytest.mark.parametrize(
    ("flags", "environment"),
    [
        (["--no-rate-limit"], {}),
        ([], {"DICEHALL_NO_RATE_LIMIT": "1"}),
        ([], {"DICEHALL_RATE_LIMIT": "off"}),
    ],
)
def test_no_rate_limit_lifts_every_quota(limited, flags, environment):
    quotas = "players-per-hour rooms-per-hour commands-per-minute advice-per-minute optional-events"
    ones = [part for name in [*quotas.split(), "streams-per-address"] for part in (f"--{name}", 1)]
    node = limited(*ones, *flags, **environment)
    for _ in range(2):
        game = Game.started(node)
        game.do(game.host, "roll")
        with game.stream(), game.stream():
            for _ in range(2):
                game.do(game.host, "hold", held=[0])
                ok(node.http.post("/v1/variants/yatzy/advice", json=ADVICE))


def test_a_refused_creation_spends_no_quota(limited):
    person = Person(limited("--rooms-per-hour", 1, "--players-per-hour", 2))
    for body in ({"variant": "craps"}, {"variant": "yatzy", "seats": []}, {"x": 1}):
        assert refused(person.post("/v1/rooms", body))[0] == 400
        assert refused(person.node.http.post("/v1/players", json=body))[0] == 400
    Person(person.node).create()


@pytest.mark.slow
def test_past_the_memory_allowance_a_round_is_finished_but_nothing_more_is_stored(limited):
    keys = json.dumps({"large": {"rooms_per_hour": 1000}})
    node = limited("--rooms-per-hour", 3, "--trusted-proxies", "127.0.0.1", DICEHALL_API_KEYS=keys)
    game, own = Game.started(node), {"variant": "yatzy", "seats": SOLO, "auto_start": True}

    def renames(game):
        for number in range(900):
            name = "🎲🎯"[number % 2] * 40
            yield game.host.request("PATCH", f"{game.path}/seats/0", {"name": name})

    refusal = next(answer for answer in renames(game) if not answer.is_success)
    assert_limited(refusal)
    assert "108 KiB" in refusal.text
    assert_limited(game.host.post("/v1/rooms", own))
    assert game.play_out()["result"]["reason"] == "completed"
    assert_limited(game.send(game.host, "rematch"))
    assert ok(game.host.request("DELETE", game.path))["status"] == "closed"

    ok(game.host.post("/v1/rooms", own, headers={"X-Forwarded-For": "203.0.113.1"}))
    keyed = Game(game.host, ok(game.host.post("/v1/rooms", own, headers={"X-API-Key": "large"})))
    assert all(answer.is_success for answer in renames(keyed))


@pytest.mark.slow
def test_ordinary_games_use_up_the_rooms_before_the_memory(limited):
    node = limited("--rooms-per-hour", 4)
    for _ in range(4):
        game = Game.started(node, "yatzy")
        room = game.room
        while turn := room["turn"]:
            person = game.people[room["seats"][turn["seat"]]["player_id"]]
            room = game.do(person, "roll") if turn["rolls_left"] else game.step(room)
    assert "new rooms" in game.host.post("/v1/rooms", {"variant": "yatzy"}).text


@pytest.mark.parametrize(
    ("flags", "refusal"),
    [([], (429, "too_many_requests")), (["--no-rate-limit"], (503, "overloaded"))],
)
def test_past_capacity_a_caller_is_refused_at_once_and_others_are_served(flags, refusal, launch):
    store = launch(RedisServer)
    node = launch(Node, store.url, "--requests-at-once", 1, "--requests-waiting", 2, *flags)
    with contextlib.ExitStack() as stack:
        store.client.client_pause(60_000, all=False)
        wires = [stack.enter_context(Wire(node)).send(head("POST /v1/players")) for _ in range(4)]
        (first,), _, _ = select.select([wire.socket for wire in wires], [], [], 15)
        wires.sort(key=lambda wire: wire.socket is not first)
        assert wires[0].refusal() == refusal
        assert wires[0].headers["retry-after"] == "1"
        ok(node.http.get("/v1/variants/yatzy"))
        wires.append(stack.enter_context(Wire(node, "127.0.0.2")).send(head("POST /v1/players")))
        store.client.client_unpause()
        assert [wire.answer()[0] for wire in wires[1:]] == [201] * 4
    assert len(store.client.keys("*:player")) == 4
