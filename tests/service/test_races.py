import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicehall.core.rooms.idempotency import RECEIPT_BYTES
from tests.support.api import SOLO, Game, Person, ok, refused
from tests.support.processes import Node
from tests.support.proxy import Cut, Proxy


def at_once(count, nodes, request):
    barrier = threading.Barrier(count)

    def send(number):
        barrier.wait()
        return request(number, nodes[number % len(nodes)])

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(send, range(count)))


def outcomes(responses):
    return Counter("ok" if each.is_success else refused(each)[1] for each in responses)


def test_twenty_players_race_for_one_seat(node, other_node):
    game, people = Person(node).create(), [Person(node) for _ in range(20)]
    invite = game.access["invite"]
    answers = at_once(
        20, [node, other_node], lambda n, via: game.send(people[n], "join", invite=invite, via=via)
    )
    assert outcomes(answers) == {"ok": 1, "room_full": 19}
    winner = next(people[n] for n, answer in enumerate(answers) if answer.is_success)
    assert (game.room["version"], game.room["seats"][1]["player_id"]) == (2, winner.id)


def test_twenty_copies_of_a_roll_make_one_throw(node, other_node):
    game = Game.started(node)
    answers = at_once(
        20, [node, other_node], lambda n, via: game.do(game.host, "roll", key="k", via=via)
    )
    assert answers == [game.room] * 20
    assert game.room["turn"]["rolls_left"] == 2


def test_twenty_copies_of_a_creation_make_one_room(node, other_node):
    host, body = Person(node), {"variant": "yatzy"}
    answers = at_once(
        20, [node, other_node], lambda n, via: ok(host.post("/v1/rooms", body, key="k", via=via))
    )
    assert all(answer["room"] == answers[0]["room"] for answer in answers)
    assert (
        ok(Person(node).post("/v1/rooms", body, key="k"))["room"]["id"] != answers[0]["room"]["id"]
    )


def test_of_two_moves_with_one_expected_version_one_succeeds(node, other_node):
    game = Game.started(node)
    for _ in range(5):
        room = game.do(game.host, "roll")
        moves = [("roll", {}), ("score", {"category": room["turn"]["choices"][0]["category"]})]
        answers = at_once(
            2,
            [node, other_node],
            lambda n, via, moves=moves, version=room["version"]: game.send(
                game.host, moves[n][0], expected_version=version, via=via, **moves[n][1]
            ),
        )
        assert outcomes(answers) == {"ok": 1, "version_conflict": 1}
        room = game.room
        while room["turn"]["seat"] != 0 or room["turn"]["dice"]:
            room = game.step(room)


def test_commands_that_lose_a_race_are_decided_again(node, other_node):
    game = Game.started(node)
    version = game.do(game.host, "roll")["version"]
    answers = at_once(
        20, [node, other_node], lambda n, via: game.do(game.host, "hold", held=[n % 5], via=via)
    )
    assert sorted(answer["version"] for answer in answers) == list(range(version + 1, version + 21))


def test_a_repeat_gets_the_first_answer_even_rounds_later(node, other_node):
    game = Game.started(node, "poker-dice")
    sent = []

    def do(person, action):
        key = f"key-{len(sent)}"
        sent.append((person, action, key, game.send(person, action, key=key)))
        return ok(sent[-1][-1])

    room = game.room
    while len(sent) < 48:
        while turn := room["turn"]:
            person = game.people[room["seats"][turn["seat"]]["player_id"]]
            room = do(person, "stand" if turn["dice"] else "roll")
        do(game.guest, "rematch")
        room = do(game.host, "rematch")
    for person, action, key, first in sent:
        again = game.send(person, action, key=key, via=other_node)
        assert (again.content, again.headers["etag"]) == (first.content, first.headers["etag"])
    assert game.room == room


def test_a_key_is_known_after_any_number_of_later_ones(node, other_node):
    game = Person(node).create(seats=SOLO, auto_start=True)
    first = game.do(game.host, "roll", key="roll")
    answers = [game.do(game.host, "hold", held=[n % 5], key=str(n)) for n in range(450)]
    for via in (node, other_node):
        assert game.do(game.host, "roll", key="roll", via=via) == first
        for n in range(0, 450, 13):
            assert game.do(game.host, "hold", held=[n % 5], key=str(n), via=via) == answers[n]
    assert game.room == answers[-1]


@pytest.mark.slow
def test_receipts_go_with_their_rounds(store, launch):
    game = Person(launch(Node, store.url, "--rounds-kept", 1)).create(seats=SOLO, auto_start=True)
    for number in range(4):
        game.do(game.host, "roll")
        for n in range(201):
            game.do(game.host, "hold", held=[n % 5], key=f"{number}-{n}")
        game.do(game.host, "resign")
        game.rematch()
    fields = store.client.hgetall(*store.client.keys(f"*:room:{game.id}"))
    kept = sum(len(value) for name, value in fields.items() if name.startswith(b"receipts"))
    assert kept == 2 * 201 * RECEIPT_BYTES


def test_keyed_commands_that_change_nothing_have_a_quota(store, launch):
    game = Game.started(launch(Node, store.url, "--optional-events", 3))
    answers = [game.send(game.guest, "join", key=str(n)) for n in range(5)]
    assert outcomes(answers) == {"ok": 3, "too_many_changes": 2}


def test_a_key_serves_one_request_and_a_refusal_does_not_use_it_up(node):
    game = Game.started(node)
    assert (
        refused(game.send(game.host, "score", category="chance", key="k"))[1] == "must_roll_first"
    )
    game.do(game.host, "roll", key="k")
    assert refused(game.send(game.host, "roll", held=[1], key="k")) == (
        409,
        "idempotency_key_reused",
    )
    assert game.do(game.guest, "resign", key="k")["status"] == "finished"


def test_a_command_that_changed_nothing_is_not_run_again_either(node):
    game = Game.started(node)
    first = game.do(game.guest, "join", invite=game.access["invite"], key="k")
    ok(game.guest.request("DELETE", f"{game.path}/seats/1"))
    assert game.do(game.guest, "join", invite=game.access["invite"], key="k") == first
    assert game.room["seats"][1]["kind"] == "open"


def test_a_keyed_creation_is_known_again_after_play_and_a_new_token(node):
    host, body = Person(node), {"variant": "yatzy", "seats": SOLO, "auto_start": True}
    first = ok(host.post("/v1/rooms", body, key="k"))
    Game(host, first).play_out()
    host.token = ok(host.post("/v1/me/token"))["token"]
    again = host.post("/v1/rooms", body, key="k")
    assert (again.status_code, again.json()["room"]) == (201, first["room"])
    assert again.json()["access"]["invite"] == first["access"]["invite"]
    assert refused(host.post("/v1/rooms", {"variant": "yahtzee"}, key="k"))[0] == 409


def test_a_commit_whose_reply_from_redis_is_lost_happens_once(store, launch):
    lost = []

    def on_request(data, notes):
        notes["committing"] = b'"type":"rolled"' in data

    def on_answer(data, notes):
        if notes.get("committing") and not lost:
            lost.append(data)
            raise Cut

    with Proxy(store.port, on_request, on_answer) as proxy:
        game = Game.started(launch(Node, f"redis://127.0.0.1:{proxy.port}", *store.with_database))
        room = game.do(game.host, "roll")
        assert lost
        assert (room["turn"]["rolls_left"], room) == (2, game.room)
