import hashlib
import json
import random
from base64 import b64decode

from tests.support.api import Game, Person, ok, refused
from tests.support.dice import check_dice
from tests.support.leaks import is_shown
from tests.support.processes import Node, eventually


def stored_room(store, game):
    """Every key of the room but its presence, with its value and expiry."""
    eventually(lambda: not store.client.keys(f"*{game.id}:outbox"))
    state, log = (store.client.keys(f"*:room:{game.id}{suffix}")[0] for suffix in ("", ":log"))
    return (
        store.client.hgetall(state),
        store.client.lrange(log, 0, -1),
        store.client.pexpiretime(state),
        store.client.pexpiretime(log),
    )


def test_no_secret_is_in_any_room_event_error_or_log_line(store, launch):
    node = launch(Node, store.url, "--log-level", "debug")
    game = Game.started(node, "poker-dice")
    ticket = game.access["events_url"].partition("ticket=")[2]
    private = [game.host.token, game.guest.token, game.access["invite"], ticket]
    with game.stream(url=game.access["events_url"]) as stream:
        shown = [game.room, game.do(game.host, "roll"), game.log, stream.until("rolled")]
        for secret in private:
            shown += [
                node.http.get(f"/v1/rooms/{secret}").text,
                node.http.get(f"/{secret}?ticket={secret}").text,
                game.send(Person(node, secret + "x"), "roll").text,
                game.send(Person(node), "join", invite=secret).text,
                game.send(game.host, "score", category=secret).text,
            ]
        shown += [game.get("/rounds"), game.get("/presence"), ok(game.host.get("/v1/me/rooms"))]
        while_playing = json.dumps(shown)
        first = game.play_out()["fairness"]["secret"]
        shown += [game.get("/rounds/1"), game.log, stream.until("finished"), game.rematch()]
        between_rounds = json.dumps(shown)
    second = game.play_out()["fairness"]["secret"]

    record = stored_room(store, game)[0][b"record"].decode()
    signing_key, third = (b64decode(json.loads(record)[name]) for name in ("signing_key", "secret"))
    first, second = bytes.fromhex(first), bytes.fromhex(second)
    private += [signing_key, second, third]

    assert is_shown(third, record) and is_shown(first, between_rounds)
    assert not is_shown(first, while_playing)
    assert not [secret for secret in private if is_shown(secret, between_rounds)]
    assert len(node.log_lines) > 30
    assert not [secret for secret in (*private, first) if is_shown(secret, node.output)]


def test_a_token_is_stored_only_as_a_hash(node, store):
    person = Person(node)
    (key,) = store.client.keys(f"*{person.id}*:player")
    stored = store.client.hgetall(key)
    assert b"token:" + hashlib.sha256(person.token.encode()).digest() in stored
    assert person.token[:24] not in repr((key, stored))


def test_no_order_of_leaving_joining_and_restarting_plays_a_revealed_secret(node):
    rng, people = random.Random(5), [Person(node) for _ in range(3)]
    game = Person(node).create("poker-dice", seats=[{"kind": "open"}] * 2)
    revealed = set()
    for _ in range(500):
        person, seat = rng.choice(people), f"{game.path}/seats/{rng.randrange(2)}"
        match rng.choice(
            ["join", "join", "start", "roll", "roll", "resign", "rematch", "go", "oust"]
        ):
            case "join":
                game.send(person, "join", invite=ok(game.host.get(f"{game.path}/access"))["invite"])
            case "start":
                game.send(game.host, "start")
            case "go":
                person.request("DELETE", seat)
            case "oust":
                game.host.request("DELETE", seat)
            case action:
                game.send(person, action)
        room = game.room
        if room["status"] == "playing":
            assert room["fairness"]["commitment"] not in revealed
        elif room["fairness"]["secret"]:
            revealed.add(room["fairness"]["commitment"])
    assert len(revealed) > 5
    commitment = game.log[0]["commitment"]
    for number in range(1, len(revealed) + 1):
        record = game.get(f"/rounds/{number}")
        check_dice(record, commitment)
        commitment = record["fairness"]["next_commitment"]


def test_nothing_public_makes_a_move_and_a_refusal_changes_nothing(node, store):
    game = Person(node).create(seats=[{"kind": "player"}, {"kind": "open"}, {"kind": "open"}])
    guest, stranger, elsewhere = game.join(), Person(node), Person(node).create()
    ticket, their_ticket = (each.access["events_url"].split("=")[1] for each in (game, elsewhere))
    before = stored_room(store, game)

    for bearer in (
        game.host.id,
        game.id,
        ticket,
        game.access["invite"],
        game.host.token[:-1] + "1",
    ):
        assert refused(game.send(Person(node, bearer), "start")) == (401, "invalid_token")
    forged = Person(node, game.host.token[:24] + stranger.token[24:])
    assert refused(game.send(forged, "start")) == (401, "invalid_token")
    assert refused(node.http.post(f"{game.path}/start?ticket={ticket}")) == (401, "missing_token")
    for invite in (elsewhere.access["invite"], ticket, game.id, "", None, "é"):
        assert refused(game.send(stranger, "join", invite=invite)) == (403, "invalid_invite")
    events = node.http.get(f"{game.path}/events", params={"ticket": their_ticket})
    assert refused(events) == (401, "invalid_ticket")
    for action in ("roll", "stand", "resign", "rematch", "abandon"):
        assert refused(game.send(stranger, action, expected_version=1)) == (403, "not_seated")
    assert refused(game.send(guest, "start", key="k")) == (403, "not_host")
    assert refused(guest.request("DELETE", game.path)) == (403, "not_host")
    assert refused(game.send(game.host, "start", key="k")) == (409, "seats_open")
    assert refused(game.send(guest, "join", expected_version=1)) == (409, "version_conflict")

    assert stored_room(store, game) == before


def test_a_replaced_or_erased_token_stops_working_on_every_node(node, other_node):
    person = Person(node)
    game = person.create()
    ok(person.get("/v1/me/stats", via=other_node))
    replaced = ok(person.post("/v1/me/token"))
    assert replaced["id"] == person.id
    assert refused(person.get("/v1/me/stats")) == (401, "invalid_token")
    eventually(lambda: person.get("/v1/me/stats", via=other_node).status_code == 401, 5)

    person.token = replaced["token"]
    assert ok(person.get(f"{game.path}/access", via=other_node))["seats"] == [0]
    assert person.request("DELETE", "/v1/me").status_code == 204
    eventually(lambda: person.get("/v1/me/stats", via=other_node).status_code == 401, 5)
