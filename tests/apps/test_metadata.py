"""Metadata, looking up many players, and the bots that are online."""

import json

import pytest

from tests.support.api import SOLO, Game, Person, ok, refused
from tests.support.history import history_of, paged, whole
from tests.support.processes import Node, RedisServer, eventually
from tests.support.traces import traces

AWKWARD = (
    '{"z":null,"a":[null,{},[]],"n":[1.0,1e400,0.10000000000000000000001,123456789012345678901234567890]'
    ',"":"\\u0000<b>\\"\\n%s🎲","type":"finished","metadata":{"name":null}}'
)


def send(person, method, path, body):
    headers = {"Authorization": f"Bearer {person.token}"}
    return person.node.http.request(method, path, content=body.encode(), headers=headers)


def test_whatever_is_in_it_comes_back_the_same(database, launch):
    node = launch(Node, None, *database.flags)
    made = ok(node.http.post("/v1/players", content=f'{{"metadata": {AWKWARD}}}'.encode()))
    me = Person(node, made["token"])
    room = json.dumps({"variant": "yatzy", "seats": SOLO, "auto_start": True})
    body = f'\ufeff{room[:-1]}, "metadata": {AWKWARD}}}'
    game = Game(me, ok(created := send(me, "POST", "/v1/rooms", body)))
    with game.stream() as stream, me.inbox() as inbox:
        texts = [created.text, next(line for line in stream.lines if line.startswith("data"))]
        texts += [next(line for line in inbox.lines if game.id in line)]
        texts += [game.send(me, "roll", key="k").text, game.send(me, "resign").text]
        texts += [next(line for line in stream.lines if "rolled" in line)]
    texts.append(game.send(me, "roll", key="k").text)
    (kept,) = history_of(me, 1)
    paths = "me", "me/rooms", "me/history", f"players/{made['id']}", f"players?ids={made['id']}"
    texts += [me.get(f"/v1/{path}").text for path in (*paths, f"games/{kept['id']}")]
    texts += me.get("/v1/me/export").text.splitlines()[:2]
    assert [f'"metadata":{AWKWARD}' in text for text in texts] == [True] * 15


def test_a_players_is_replaced_whole_left_alone_or_cleared(node):
    me = Person(node, metadata={"avatar": "fox", "dice": "red"})

    def after(**change):
        return ok(me.request("PATCH", "/v1/me", change))["metadata"]

    assert after(metadata={"avatar": "owl"}) == {"avatar": "owl"}
    assert after(name="Red") == after(metadata=None) == {"avatar": "owl"}
    assert after(metadata={}) is me.create(metadata={}).room["metadata"] is None
    assert refused(me.request("PATCH", "/v1/me", {"app_metadata": {}})) == (400, "unknown_field")


def test_no_reader_takes_a_character_in_it_for_the_end_of_a_line(node):
    metadata = {"title": "a\u2028id: 1\u2029\x85b"}
    with Person(node).create(metadata=metadata).stream() as stream:
        assert next(stream).data["room"]["metadata"] == metadata


def test_its_size_is_counted_however_it_was_written(node):
    me, largest = Person(node), {"k": "é" * 508}
    assert ok(send(me, "PATCH", "/v1/me", json.dumps({"metadata": largest}, indent=4)))
    assert ok(send(me, "PATCH", "/v1/me", '{"metadata":' + '{"k":' * 31 + "[]" + "}" * 32))


@pytest.mark.parametrize(
    ("metadata", "said"),
    [
        (json.dumps({"k": "é" * 508 + "x"}), "too large: 1025 bytes"),
        ('{"k":' * 32 + "[]" + "}" * 32, "too deep"),
        ('{"k":' + "[" * 600 + "null" + "]" * 600 + "}", "too deep"),
        ('{"k":' + "[" * 7000 + "]" * 7000 + "}", "too deep"),
        ("[1]", "Expected `object"),
        ('"fox"', "Expected `object"),
    ],
    ids=["large", "deep", "deeper", "deepest", "a list", "a text"],
)
def test_what_is_too_large_or_too_deep_is_refused_and_changes_nothing(metadata, said, node):
    me = Person(node, metadata={"avatar": "fox"})
    for method, path, more in [
        ("PATCH", "/v1/me", '"name": "Red"'),
        ("POST", "/v1/players", '"name": "Red"'),
        ("POST", "/v1/rooms", '"variant": "yatzy"'),
    ]:
        answer = send(me, method, path, f'{{{more}, "metadata": {metadata}}}')
        assert refused(answer)[0] == 400 and said in answer.json()["detail"]
    assert [ok(me.get("/v1/me"))[name] for name in ("name", "metadata")] == [
        None,
        {"avatar": "fox"},
    ]


def test_it_is_erased_with_its_owner_and_with_nobody_else(launch, database):
    node = launch(Node, (store := launch(RedisServer)).url, *database.flags)
    zoe, friend = Person(node, metadata={"city": "Zurich"}), Person(node)
    rooms = [zoe.create(metadata={"title": "Zurich"}), friend.create(metadata={"title": "Oslo"})]
    for game, guest in zip(rooms, (friend, zoe), strict=True):
        game.join(guest), game.do(game.host, "start")
        ok(zoe.request("DELETE", f"{game.path}/seats/{int(guest is zoe)}"))
    games = history_of(friend, 2)
    zoe.request("DELETE", "/v1/me")
    eventually(lambda: not traces(store.client, "Zurich") and "Zurich" not in database.text())
    assert [game.room["metadata"] for game in rooms] == [None, {"title": "Oslo"}]
    assert [whole(node, game["id"])["metadata"] for game in games] == [{"title": "Oslo"}, None]


def test_many_players_are_looked_up_in_the_order_asked(node):
    red, blue, gone = (Person(node, name=name) for name in ("Red", "Blue", "Gone"))
    gone.request("DELETE", "/v1/me")
    asked = f"{blue.id}, {gone.id},nonsense,{red.id},{blue.id},"
    page = ok(node.http.get("/v1/players", params={"ids": asked}))
    assert page["items"] == [ok(node.http.get(f"/v1/players/{each.id}")) for each in (blue, red)]
    for count, status in ((0, 200), (100, 200), (101, 400)):
        ids = ",".join(map(str, range(count)))
        assert node.http.get("/v1/players", params={"ids": ids}).status_code == status


def test_bots_are_listed_while_an_inbox_is_open_and_they_accept_invitations(launch):
    store = launch(RedisServer)
    first, second = launch(Node, store.url), launch(Node, store.url)
    bots = sorted((Person(first, bot=True) for _ in range(4)), key=lambda bot: bot.id)
    ok(bots[1].request("PATCH", "/v1/me", {"accepts_invitations": False}))

    def online():
        return [bot["id"] for bot in paged(second.http, "/v1/bots", limit=1)]

    with bots[0].inbox(), bots[1].inbox(), bots[2].inbox(), Person(first).inbox():
        with bots[0].inbox(via=second), bots[3].inbox():
            assert online() == [bots[n].id for n in (0, 2, 3)]
        eventually(lambda: online() == [bots[0].id, bots[2].id])
        first.kill()
    (key,) = store.client.keys("*bots-online")
    assert 0 < store.client.ttl(key) <= 25
    store.client.zadd(key, dict.fromkeys(store.client.zrange(key, 0, -1), 1))
    assert online() == []
