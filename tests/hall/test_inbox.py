from tests.support.api import SOLO, Game, Person, Stream, ok, refused
from tests.support.processes import Node, eventually


def ids(rooms):
    return {room["id"] for room in rooms}


def until_room(inbox, game, type="room"):
    version = game.room["version"]
    for message in inbox:
        room = message.data.get("room")
        if message.type == type and (room["id"], room["version"]) == (game.id, version):
            return room
    raise AssertionError("The stream ended.")


def test_it_begins_with_all_that_needs_attention(node, other_node):
    me, friend = Person(node), Person(node)
    games = {
        name: me.invite(friend, auto_start=True) for name in ("playing", "over", "asked", "asking")
    }
    for name, game in games.items():
        game.accept(friend)
        if name != "playing":
            game.do(me, "resign")
    games["asked"].do(friend, "rematch")
    games["asking"].do(me, "rematch")
    lobby, closed, invitation = me.create(), me.create(), friend.invite(me)
    ok(me.request("DELETE", closed.path))
    seek = ok(me.post("/v1/me/seek", {"variant": "yatzy"}))
    eventually(lambda: len(me.listed("/v1/me/rooms")) == 5)
    with me.inbox(other_node) as inbox:
        first = next(inbox)
    assert (first.id, first.type, first.data["seek"]) == (None, "inbox", seek)
    assert ids(first.data["rooms"]) == {games["playing"].id, games["asked"].id, lobby.id}
    assert first.data["invitations"] == [invitation.room]


def test_it_follows_a_room_from_its_invitation_to_leaving_it(node, other_node):
    me, friend = Person(node), Person(node)
    with me.inbox(other_node) as inbox:
        assert next(inbox).data == {
            "type": "inbox",
            "rooms": [],
            "invitations": [],
            "seek": None,
            "unread_notices": 0,
        }
        game = friend.invite(me, auto_start=True)
        assert until_room(inbox, game, "invitation") == game.room
        game.accept(me)
        assert until_room(inbox, game)["status"] == "playing"
        game.play_out()
        assert until_room(inbox, game) == game.room
        ok(me.request("DELETE", f"{game.path}/seats/1"))
        assert next(inbox).data == {"type": "gone", "room_id": game.id}
        game.join(me)
        assert until_room(inbox, game)["seats"][1]["player_id"] == me.id


def test_it_tells_of_a_room_that_had_finished_and_of_one_that_closes(node):
    game = Game.started(node, "poker-dice")
    game.play_out()
    eventually(lambda: game.host.listed("/v1/me/rooms"))
    with game.host.inbox() as inbox:
        assert next(inbox).data["rooms"] == []
        game.do(game.guest, "rematch")
        assert until_room(inbox, game)["seats"][1]["wants_rematch"]
        ok(game.host.request("DELETE", game.path))
        assert until_room(inbox, game)["status"] == "closed"


def test_a_withdrawn_invitation_is_gone_from_every_device(node):
    me = Person(node)
    game = Person(node).invite(me)
    with me.inbox() as phone, me.inbox() as tablet, game.stream() as spectator:
        assert ids(next(phone).data["invitations"]) == ids(next(tablet).data["invitations"])
        ok(game.host.request("DELETE", f"{game.path}/seats/1"))
        assert phone.until("gone", room_id=game.id) and tablet.until("gone", room_id=game.id)
        assert spectator.until("declined")


def test_it_tells_of_each_change_to_the_seek(node, other_node):
    me = Person(node)
    with me.inbox(other_node) as inbox:
        next(inbox)
        ok(me.post("/v1/me/seek", {"variant": "yatzy"}))
        assert next(inbox).data["seek"]["status"] == "waiting"
        room_id = ok(Person(node).post("/v1/me/seek", {"variant": "yatzy"}))["room_id"]
        news = {message.type: message.data for message in (next(inbox), next(inbox))}
        assert news["seek"]["seek"]["room_id"] == news["invitation"]["room"]["id"] == room_id
        me.request("DELETE", "/v1/me/seek")
        assert inbox.until("seek", seek=None)


def test_it_begins_again_when_the_node_may_have_missed_something(node, store):
    game = Game.started(node)
    eventually(lambda: game.host.listed("/v1/me/rooms"))
    with game.host.inbox() as inbox:
        next(inbox)
        store.client.client_kill_filter(_type="pubsub")
        assert ids(inbox.until("inbox")[-1].data["rooms"]) == {game.id}
        game.do(game.host, "roll")
        assert until_room(inbox, game)["turn"]["dice"]


def test_it_marks_nobody_as_connected_and_leaves_no_subscription(node, store):
    game = Person(node).create()
    eventually(lambda: game.host.listed("/v1/me/rooms"))
    store.client.delete(*store.client.keys("*:presence"))
    with game.host.inbox() as inbox:
        next(inbox)
        assert game.get("/presence") == {"connected": []}
    eventually(lambda: not store.client.pubsub_shardchannels())


def test_the_ticket_only_reads_and_ends_with_its_token(node):
    me = Person(node)
    url = ok(me.get("/v1/me"))["events_url"]
    assert refused(Person(node, url.partition("=")[2]).get("/v1/me")) == (401, "invalid_token")
    assert refused(node.http.get("/v1/me/events")) == (401, "missing_token")
    assert refused(node.http.get(url[:-1] + "x")) == (401, "invalid_ticket")
    with node.http.stream("GET", url) as response:
        inbox = Stream(response)
        assert next(inbox).type == "inbox"
        ok(me.post("/v1/me/token"))
        assert refused(node.http.get(url)) == (401, "invalid_ticket")
        assert list(inbox) == []


def test_an_expired_room_is_gone_and_a_stopping_node_ends_the_stream(launch):
    me = Person(node := launch(Node, None, "--room-ttl-seconds", 2, "--streams-per-address", 1))
    with me.inbox() as inbox:
        assert refused(me.get("/v1/me/events"))[1] == "too_many_streams"
        game = me.create(seats=SOLO)
        assert inbox.until("gone", room_id=game.id)
        assert node.stop() == 0 and list(inbox) == []
