import pytest

from tests.support.api import SOLO, Person, ok, refused
from tests.support.processes import Node, eventually

OPEN, INVITATIONS = {"kind": "open"}, "/v1/me/invitations"


def reserved(player_id):
    return {"kind": "open", "reserved_for": player_id}


def ask_for(host, *seats, **options):
    return host.post("/v1/rooms", {"variant": "yatzy", "seats": seats}, **options)


def test_a_reserved_seat_is_its_players_alone(node, other_node):
    host, friend = Person(node), Person(other_node)
    game = host.create(seats=[*SOLO, reserved(friend.id), OPEN])
    assert friend.listed(INVITATIONS) == [game.id] and friend.listed("/v1/me/rooms") == []
    assert [seat["reserved_for"] for seat in game.room["seats"]] == [None, friend.id, None]
    assert game.join().access["seats"] == [2]
    late = game.send(Person(node), "join", invite=game.access["invite"])
    assert refused(late) == (409, "room_full")

    seat = game.accept(friend)["seats"][1]
    assert (seat["player_id"], seat["reserved_for"]) == (friend.id, None)
    assert friend.listed(INVITATIONS) == []
    eventually(lambda: friend.listed("/v1/me/rooms") == [game.id])


def test_an_organiser_pairs_two_others(node):
    pair = Person(node), Person(node)
    game = Person(node).create(seats=[reserved(each.id) for each in pair], auto_start=True)
    assert game.accept(*pair)["status"] == "playing"


@pytest.mark.parametrize("ending", ["declined", "withdrawn", "closed"])
def test_an_invitation_can_end(ending, node, store):
    host, friend = Person(node), Person(node)
    game = host.invite(friend)
    if ending == "declined":
        game.do(friend, "decline")
    else:
        ok(host.request("DELETE", game.path + ("/seats/1" if ending == "withdrawn" else "")))
    assert friend.listed(INVITATIONS) == []
    eventually(lambda: not store.client.keys("*:invitations"))
    if ending != "closed":
        last = game.log[-1]
        assert (last["type"], last["seat"], last["player_id"]) == ("declined", 1, friend.id)
        assert last["withdrawn"] == (ending == "withdrawn")
        assert refused(game.send(friend, "join")) == (403, "invalid_invite")
        assert refused(game.send(friend, "decline")) == (403, "not_invited")
        assert game.join().access["seats"] == [1]


def test_who_cannot_be_invited(node, store):
    host, shy, friend = Person(node), Person(node), Person(node)
    ok(shy.request("PATCH", "/v1/me", {"accepts_invitations": False}))
    for seats, refusal in [
        ([reserved(friend.id), reserved("a" * 24)], (404, "player_not_found")),
        ([reserved("")], (404, "player_not_found")),
        ([reserved("{x}")], (404, "player_not_found")),
        ([reserved(friend.id), reserved(shy.id)], (403, "not_accepting_invitations")),
        ([reserved(friend.id)] * 2, (400, "invalid_seats")),
        ([*SOLO, reserved(host.id)], (400, "invalid_seats")),
    ]:
        assert refused(ask_for(host, *seats)) == refusal
    assert store.client.keys("*:room:*") == store.client.keys("*:invitations") == []


def test_a_repeat_gets_its_first_answer_although_invitations_are_now_off(node):
    host, friend = Person(node), Person(node)
    first = ok(ask_for(host, reserved(friend.id), key="k"))
    ok(friend.request("PATCH", "/v1/me", {"accepts_invitations": False}))
    assert ok(ask_for(host, reserved(friend.id), key="k")) == first


def test_one_address_may_invite_a_person_only_so_often(launch):
    keys = '{"K": {"invitations_per_hour": 3}}'
    node = launch(Node, None, "--invitations-per-hour", 2, "--api-keys", keys)
    friend, bot = Person(node), Person(node, bot=True)

    def statuses(guest, **options):
        return [ask_for(Person(node), reserved(guest.id), **options).status_code for _ in range(4)]

    assert statuses(friend) == [201, 201, 429, 429]
    assert statuses(friend, headers={"X-API-Key": "K"}) == [201, 201, 201, 429]
    assert statuses(bot) == [201] * 4


def test_a_player_holds_a_hundred_invitations_which_are_paged(node):
    host, bot = Person(node), Person(node, bot=True)
    games = [host.invite(bot) for _ in range(100)]
    assert refused(ask_for(host, reserved(bot.id))) == (429, "too_many_invitations")
    first = ok(bot.get(INVITATIONS, params={"limit": 60}))
    listed = [room["id"] for room in first["items"]] + bot.listed(INVITATIONS, after=first["next"])
    assert sorted(listed) == sorted(game.id for game in games)
    seek = {"variant": "yatzy", "computer_after_seconds": 0}
    assert ok(bot.post("/v1/me/seek", seek))["room_id"] in bot.listed(INVITATIONS)
    games[0].do(bot, "decline")
    eventually(lambda: ask_for(host, reserved(bot.id)).is_success)


def test_a_correspondence_game_starts_with_nobody_connected(node, store):
    host, *friends = (Person(node) for _ in range(3))
    game = host.invite(*friends, pace="correspondence", auto_start=True)
    assert (game.room["pace"], game.room["turn_seconds"]) == ("correspondence", 3 * 24 * 3600)
    (state,) = store.client.keys(f"*:room:{game.id}")
    assert store.client.ttl(state) > 29 * 24 * 3600
    game.accept(friends[0])
    store.client.delete(*store.client.keys("*:presence"))
    assert game.accept(friends[1])["status"] == "playing"


def test_saved_games_can_be_narrowed_to_the_callers_turn(node):
    me, friend = Person(node), Person(node)
    mine = []
    for host, guest in [(me, friend), (friend, me)] * 3:
        game = host.invite(guest, auto_start=True)
        game.accept(guest)
        mine += [game.id] * (host is me)
    eventually(lambda: len(me.listed("/v1/me/rooms")) == 6)
    first = ok(me.get("/v1/me/rooms?turn=mine&limit=2"))
    rest = me.listed("/v1/me/rooms", turn="mine", after=first["next"])
    assert [room["id"] for room in first["items"]] + rest == mine[::-1]


def test_finished_games_are_unlisted_before_older_lobbies(launch):
    person = Person(launch(Node, None, "--rooms-listed", 2))
    lobby, over = person.create(), person.create(seats=SOLO, auto_start=True)
    over.do(person, "resign")
    new = person.create()
    eventually(lambda: person.listed("/v1/me/rooms") == [new.id, lobby.id])
