"""Reactions, short codes, empty seats and hidden rooms."""

import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest

from dicehall_client import verify_round
from tests.support.api import SOLO, Game, Person, ok, refused
from tests.support.history import duel, export_of, game_of
from tests.support.processes import Node, RedisServer, eventually
from tests.support.traces import traces

OPEN = {"kind": "open"}


def test_a_reaction_reaches_every_node_and_is_never_stored(node, other_node, store):
    game = Game.started(node)
    before = game.room
    with game.stream(via=other_node) as stream, game.host.inbox() as inbox:
        stream.until("snapshot"), inbox.until("inbox")
        assert game.send(game.guest, "reactions", reaction="Good game").status_code == 204
        assert stream.next_event() == (
            None,
            {"type": "reaction", "seat": 1, "reaction": "good_game"},
        )
        assert game.room == before and not traces(store.client, "good_game")
        game.do(game.host, "roll")
        assert stream.next_event().type == "rolled"
        eventually(lambda: next(inbox).data["room"]["turn"]["dice"])


def test_reactions_are_refused_without_getting_in_the_way_of_moves(node):
    game = Game.started(node)

    def react(person, reaction="nice"):
        return game.send(person, "reactions", reaction=reaction)

    assert refused(react(game.host, "you stink")) == (400, "unknown_reaction")
    assert refused(react(Person(node))) == (403, "not_seated")
    assert [react(game.host).status_code for _ in range(11)] == [204] * 10 + [429]
    assert react(game.guest).is_success and game.do(game.host, "roll")
    game.do(game.host, "resign")
    assert react(game.guest).is_success and ok(game.host.request("DELETE", game.path))
    assert refused(react(game.guest)) == (409, "room_closed")


def test_the_operator_replaces_the_reactions(node, launch):
    defaults = {each["id"] for each in ok(node.http.get("/v1/reactions"))["items"]}
    assert {"good_luck", "nice", "ouch", "good_game"} <= defaults
    game = Person(own := launch(Node, None, "--reactions", '{"skål": "Skål!"}')).create()
    assert ok(own.http.get("/v1/reactions"))["items"] == [{"id": "skål", "text": "Skål!"}]
    sent = [game.send(game.host, "reactions", reaction=each) for each in ("skål", "nice")]
    assert [each.status_code for each in sent] == [204, 400]


def join(person, code, **options):
    return person.post(f"/v1/codes/{quote(code)}/join", **options)


def test_a_code_stands_for_the_invite_however_it_is_typed(other_node, store):
    game = Person(other_node).create(seats=[*SOLO, *[OPEN] * 5])
    code = game.do(game.host, "code")["code"]
    assert re.fullmatch("[2-9ACDEFGHJKMNPQRTVWXY]{6}", code)
    assert game.do(game.host, "code")["code"] == code
    assert 890 < store.client.ttl(f"dicehall:code:{code}") <= 900
    wide = "".join(chr(ord(each) + 0xFEE0) for each in code)
    misread = code.translate(str.maketrans("85V2", "BSUZ"))
    for seat, typed in enumerate(
        [f" {code[:3]}-{code[3:]}".lower(), "\u2013\xa0".join(code), wide, misread], 1
    ):
        guest = Person(other_node)
        joined = ok(join(guest, typed, body={"name": "Blue"}, key="k"))
        assert (joined["room"]["id"], joined["access"]["seats"]) == (game.id, [seat])
        assert ok(join(guest, code, body={"name": "Blue"}, key="k")) == joined
    assert refused(game.send(guest, "code")) == (403, "not_host")
    assert ok(Person(other_node).get(f"/v1/codes/{code.lower()}")) == game.room

    ok(game.host.request("DELETE", f"{game.path}/seats/1"))
    assert refused(join(Person(other_node), code)) == (404, "code_not_found")
    assert refused(guest.get(f"/v1/codes/{code}")) == (404, "code_not_found")
    fresh = game.do(game.host, "code")["code"]
    assert ok(join(Person(other_node), fresh))
    store.client.delete(f"dicehall:code:{fresh}")
    assert refused(join(Person(other_node), fresh)) == (404, "code_not_found")


def test_a_code_that_is_taken_is_not_given_to_another_room(other_node, store):
    first, second = (Person(other_node).create() for _ in range(2))
    keys = [f"dicehall:code:{game.do(game.host, 'code')['code']}" for game in (first, second)]
    store.client.copy(keys[0], keys[1], replace=True)
    other = second.do(second.host, "code")["code"]
    assert ok(join(Person(other_node), other))["room"]["id"] == second.id
    assert store.client.get(keys[1]).startswith(first.id.encode())


def test_guesses_that_race_on_two_nodes_stop_at_twenty(launch):
    store = launch(RedisServer)
    nodes = [launch(Node, store.url, "--api-keys", '{"KEY": {}}') for _ in range(2)]
    game, guesser = Person(nodes[0]).create(), Person(nodes[0])
    code = game.do(game.host, "code")["code"]
    assert all(join(game.host, code).is_success for _ in range(25))
    with ThreadPoolExecutor(16) as pool:
        answers = pool.map(lambda n: join(guesser, f"0{n:05}", via=nodes[n % 2]), range(48))
        assert Counter(each.status_code for each in answers) == {404: 20, 429: 28}
    assert refused(join(guesser, code, headers={"X-API-Key": "KEY"})) == (429, "rate_limited")
    assert code not in nodes[0].output


def seat_a_computer(game, seat, person=None, **more):
    body = {"kind": "computer", **more}
    return (person or game.host).request("PATCH", f"{game.path}/seats/{seat}", body)


def test_open_seats_go_to_computers_and_the_room_starts_by_itself(node):
    host, absent = Person(node), Person(node, name="Cleo")
    seats = [*SOLO, OPEN, {"kind": "open", "reserved_for": absent.id}, OPEN]
    game = host.create("poker-dice", seats=seats, auto_start=True, computer_delay_ms=0)
    assert [seat["reserved_name"] for seat in game.room["seats"]] == [None, None, "Cleo", None]
    guest = game.join()
    assert refused(seat_a_computer(game, 2, guest)) == (403, "not_host")
    assert refused(seat_a_computer(game, 1)) == (409, "seat_taken")
    assert refused(seat_a_computer(game, 2, difficulty="godlike")) == (400, "unknown_difficulty")
    assert ok(seat_a_computer(game, 2)) == ok(seat_a_computer(game, 2))
    room = ok(seat_a_computer(game, 3, difficulty="Hard"))
    assert [(s["name"], s["difficulty"], s["reserved_name"]) for s in room["seats"][2:]] == [
        ("Computer", "medium", None),
        ("Computer 2", "hard", None),
    ]
    assert room["status"] == "playing" and game.play_out()["mode"] == "online"
    assert verify_round(game_of(node, game.get("/rounds/1")))
    eventually(lambda: not absent.listed("/v1/me/invitations"))


def test_a_room_keeps_a_seat_for_a_person(node):
    game = Person(node).create(seats=[OPEN, OPEN])
    assert refused(game.send(game.host, "start", drop_open_seats=True)) == (409, "seats_open")
    ok(seat_a_computer(game, 0))
    assert refused(seat_a_computer(game, 1)) == (400, "invalid_seats")


@pytest.mark.parametrize("variant", ["yatzy", "poker-dice"])
def test_a_round_starts_with_those_who_came_and_erasure_follows_their_seats(variant, launch):
    node = launch(Node, (store := launch(RedisServer)).url)
    host, absent, zoe = Person(node), Person(node, name="Cleo"), Person(node, name="Zoe")
    seats = [{"kind": "open", "reserved_for": absent.id}, OPEN, *SOLO, OPEN]
    (game := host.create(variant, seats=seats)).join(zoe, seed="hers")
    room = game.do(host, "start", drop_open_seats=True, seed="his", key="k")
    assert [seat["player_id"] for seat in room["seats"]] == [zoe.id, host.id]
    assert (
        room["fairness"]["seeds"] == ["hers", "his"] and len(room["sheets"] or room["hands"]) == 2
    )
    for person, seat, name in ((zoe, 0, "Zoe too"), (host, 1, "Red")):
        ok(person.request("PATCH", f"{game.path}/seats/{seat}", {"name": name}))
    game.play_out()
    assert game.do(host, "start", drop_open_seats=True, seed="his", key="k") == room
    assert verify_round(game.get("/rounds/1")) and game.get("/rounds/1/review")
    for person in (zoe, absent):
        person.request("DELETE", "/v1/me")
    eventually(lambda: not traces(store.client, "Zoe", "Cleo"))
    assert '"Red"' in node.http.get(f"{game.path}/log").text


def test_a_join_that_races_a_start_has_a_seat_or_is_refused(node, other_node):
    for _ in range(10):
        game, late = (
            Person(node).create(seats=[*SOLO, OPEN, OPEN], pace="correspondence"),
            Person(node),
        )
        with ThreadPoolExecutor() as pool:
            joining = pool.submit(
                game.send, late, "join", via=other_node, invite=game.access["invite"]
            )
            room = game.do(game.host, "start", drop_open_seats=True)
        assert len(room["seats"]) == {200: 2, 409: 1}[joining.result().status_code]


def test_a_hidden_room_is_off_one_list_until_a_rematch_is_asked_for_or_starts(node):
    me, rival = Person(node), Person(node)
    game, lobby = duel(me, rival), me.create()

    def hide(game, person=me):
        return person.request("PUT", f"/v1/me/rooms/{game.id}/hidden")

    assert [hide(game).status_code for _ in range(2)] == [204, 204]
    with me.inbox() as inbox:
        eventually(lambda: me.listed("/v1/me/rooms") == [lobby.id])
        inbox.until("inbox")
        hide(lobby)
        inbox.until("inbox", rooms=[])
        lobby.join(), game.do(rival, "rematch", agree=False)
        assert sorted(export_of(me)[0]["hidden_room_ids"]) == sorted([game.id, lobby.id])
        assert (me.listed("/v1/me/rooms"), rival.listed("/v1/me/rooms")) == ([], [game.id])
        game.do(rival, "rematch")
        assert next(inbox).data["room"]["seats"][1]["wants_rematch"]
        assert me.listed("/v1/me/rooms") == [game.id]
        hide(game)
        inbox.until("inbox", rooms=[])
        game.do(rival, "rematch"), hide(lobby)
        assert me.listed("/v1/me/rooms") == []
        game.do(me, "rematch")
        assert next(inbox).data["room"]["status"] == "playing"
    assert refused(hide(game)) == (409, "round_in_progress")
    assert refused(hide(game, Person(node))) == (403, "not_seated")
    game.do(me, "resign")
    assert me.listed("/v1/me/rooms") == [game.id]


def test_several_statuses_are_listed_at_once(node):
    me = Person(node)
    finished, lobby, closed = duel(me, Person(node)), me.create(), me.create()
    ok(me.request("DELETE", closed.path))
    eventually(
        lambda: me.listed("/v1/me/rooms", status="closed, finished") == [closed.id, finished.id]
    )
    assert me.listed("/v1/me/rooms", status="lobby,playing") == [lobby.id]
    assert refused(me.get("/v1/me/rooms?status=lobby,over")) == (400, "invalid_request")
