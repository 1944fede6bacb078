"""What webhooks say, and an app's choice of them."""

import json
import time
from datetime import datetime, timedelta

import pytest

from dicehall.common.receivers import Interests
from dicehall.core.jobs.queues import Job
from dicehall.core.notices.shapes import InvitationDeclinedNotice
from dicehall.core.rooms import keys
from tests.support.api import SOLO, Person, ok
from tests.support.history import duel, resigned_alone, whole
from tests.support.notices import notices_of, telling
from tests.support.openapi import SPEC, validate
from tests.support.processes import Node, RedisServer, eventually
from tests.support.receiver import SECRET, Receiver
from tests.support.traces import traces

OPEN = {"kind": "open"}
EVERYTHING = list(SPEC["webhooks"])


@pytest.fixture
def app(launch):
    """Starts a node whose app has these lists. Every webhook that it gets must fit its schema."""
    receiver = launch(Receiver)

    def start(*flags, **lists):
        hooks = {"tavern": {"url": receiver.url, "secret": SECRET, **lists}}
        keys = {"KEY": {"app": "tavern"}, "OTHER": {"app": "other"}}
        settings = "--api-keys", json.dumps(keys), "--webhooks", json.dumps(hooks)
        receiver.store = store = launch(RedisServer)
        database = "--database-url", f"sqlite:///{store.folder}/history.sqlite"
        receiver.node = launch(Node, store.url, *settings, *database, *flags)
        return receiver

    yield start
    for each in receiver.deliveries:
        content = SPEC["webhooks"][each.type]["post"]["requestBody"]["content"]["application/json"]
        validate(json.loads(each.body), content["schema"])


def user(receiver, name, key="KEY"):
    return Person(receiver.node, api_key=key, external_id=f"id of {name}", name=name)


def heard(receiver, type, count):
    eventually(lambda: len(receiver.taken(type)) >= count)
    assert len(receiver.taken(type)) == count
    return sorted(receiver.taken(type), key=lambda data: (data["version"], data["external_id"]))


def test_a_webhook_says_enough_for_a_notification_or_an_achievement(app):
    receiver = app()
    host, red, stranger = (
        user(receiver, "Host"),
        user(receiver, "Red"),
        user(receiver, "X", "OTHER"),
    )
    seats = [{"kind": "open", "reserved_for": each.id} for each in (stranger, red)]
    game = host.create(seats=seats, pace="correspondence", auto_start=True)
    (invited,) = heard(receiver, "invited", 1)
    assert [invited[name] for name in ("by", "variant", "mode", "pace")] == [
        *(host.id, "yahtzee", "online", "correspondence")
    ]
    assert invited["players"] == [
        {"player_id": stranger.id, "name": "X"},
        {"player_id": red.id, "name": "Red", "external_id": "id of Red"},
    ]
    game.accept(stranger, red)
    for count, is_connected in enumerate([True, False], 1):
        game.do(stranger, "roll")
        game.do(stranger, "score", category=game.room["turn"]["choices"][0]["category"])
        turn = heard(receiver, "turn", count)[-1]
        assert (turn["connected"], turn["last_move"]) == (is_connected, game.log[-1])
        game.do(red, "roll")
        game.do(red, "score", category=game.room["turn"]["choices"][0]["category"])
        receiver.store.client.delete(keys.presence(game.id))
    ok(stranger.request("DELETE", f"{game.path}/seats/0"))
    for finished, seats in zip(heard(receiver, "finished", 2), ([], [1]), strict=True):
        assert (finished["seats"], finished["players"]) == (seats, invited["players"])
        assert (finished["sheets"], finished["hands"]) == (game.room["sheets"], None)
        assert whole(receiver.node, finished["game_id"])["room_id"] == game.id


def test_an_app_gets_only_what_it_chose(app):
    receiver = app(events=["finished", "declined"], modes=["solo", "online"], paces=["live"])
    me, guest = user(receiver, "Red"), user(receiver, "Blue")
    slow, local = me.create(seats=SOLO, pace="correspondence"), me.create(seats=SOLO * 2)
    for game in (slow, local):
        game.do(me, "start"), game.do(me, "resign")
    alone, invitation = resigned_alone(me), me.invite(guest)
    invitation.do(guest, "decline")
    (declined,) = heard(receiver, "declined", 1)
    assert (declined["player_id"], declined["by"]) == (me.id, guest.id)
    assert declined["players"][1]["name"] == "Blue"
    assert heard(receiver, "finished", 1)[0]["room_id"] == alone.id and len(receiver.taken()) == 2


def test_the_new_types_surprise_no_receiver(app):
    receiver = app()
    me, guest = user(receiver, "Red"), user(receiver, "Blue")
    (invitation := me.invite(guest)).do(guest, "decline")
    ok(me.request("DELETE", invitation.path))
    duel(me, guest)
    heard(receiver, "finished", 2)
    assert {each.type for each in receiver.deliveries} == {"invited", "turn", "finished"}


def test_everyone_hears_of_a_room_that_closes_or_expires_before_its_first_round(app):
    receiver = app("--room-ttl-seconds", 2, events=["closed"])
    host, invited, seated = (user(receiver, name) for name in ("Red", "Blue", "Green"))
    seats = [{"kind": "open", "reserved_for": invited.id}, OPEN]
    closed, expiring = (host.create(seats=seats) for _ in range(2))
    closed.join(seated), expiring.join(seated)
    ok(host.request("DELETE", closed.path))
    ok(host.request("DELETE", duel(host, seated).path))
    heard(receiver, "closed", 3)
    eventually(lambda: receiver.store.client.ttl(keys.room(expiring.id).state) > 2)
    # No node is there when it expires.
    receiver.node.stop()
    time.sleep(2)
    receiver.node.start()
    assert sorted(
        (data["room_id"], data["player_id"]) for data in heard(receiver, "closed", 6)
    ) == sorted(
        (game.id, each.id) for game in (closed, expiring) for each in (host, invited, seated)
    )
    eventually(lambda: receiver.node.http.get(expiring.path).status_code == 404)


def test_a_player_is_warned_once_of_a_long_clock_and_told_of_a_timeout(app):
    receiver = app(events=["deadline_near", "timed_out"])
    me, client = user(receiver, "Red"), receiver.store.client
    slow, short = (duel_on(me, Person(receiver.node), seconds) for seconds in (3600, 5))
    deadline = datetime.fromisoformat(slow.room["turn"]["deadline"])
    job = Job("remind", slow.id)
    due_ms = eventually(lambda: client.zscore(job.queue, job.name))
    assert due_ms == round(1000 * (deadline - timedelta(minutes=12)).timestamp())

    state, record = (
        keys.room(slow.id).state,
        json.loads(client.hget(keys.room(slow.id).state, "record")),
    )
    record["room"]["turn"]["deadline"] = f"{deadline - timedelta(minutes=49):%FT%T.%fZ}"
    client.hset(state, mapping={"record": json.dumps(record), "revision": "49 minutes on"})
    for _ in range(2):
        client.zadd(job.queue, {job.name: 1})
        eventually(lambda: slow.room and not client.zscore(job.queue, job.name))
    assert heard(receiver, "timed_out", 1)[0]["room_id"] == short.id
    (warning,) = (each for each in receiver.deliveries if each.type == "deadline_near")
    assert (warning.data["room_id"], warning.data["player_id"]) == (slow.id, me.id)


def duel_on(host, guest, seconds):
    (game := host.create(turn_seconds=seconds, auto_start=True)).join(guest)
    return game


def test_an_erased_player_is_in_no_one_elses_webhook_waiting_or_sent(app):
    receiver = app(events=EVERYTHING)
    receiver.status = 500
    me, zoe = user(receiver, "Red"), user(receiver, "Zoe")
    zoe.invite(me), duel(zoe, me), me.invite(zoe)
    eventually(lambda: len({each.id for each in receiver.deliveries}) == 5)
    zoe.request("DELETE", "/v1/me")
    eventually(lambda: not traces(receiver.store.client, zoe.id, "Zoe"))
    receiver.status = 204
    eventually(lambda: len(receiver.taken()) == 5, 40)
    assert zoe.id not in str(receiver.taken()) and "Zoe" not in str(receiver.taken())
    assert receiver.taken("finished")[0]["players"][0] == {"player_id": None, "name": "Player 1"}


def test_a_list_with_a_mistake_stops_the_start(run_dicehall):
    hooks = {"tavern": {"url": "http://127.0.0.1:1", "secret": SECRET, "events": ["finish"]}}
    assert "'finish'" in run_dicehall("serve", "--webhooks", json.dumps(hooks), check=False).stderr


def test_a_notice_is_sent_once_and_never_names_an_erased_player(app):
    receiver = app(events=["notice"])
    host, red, blue = (user(receiver, name) for name in ("Host", "Red", "Blue"))
    game = host.invite(red, blue)
    game.do(red, "decline")
    (data,) = eventually(lambda: receiver.taken("notice"))
    assert data == {
        "player_id": host.id,
        "external_id": "id of Host",
        "notice": notices_of(host)[0],
    }

    again = InvitationDeclinedNotice("poker-dice", red.id, room_id=game.id)
    flags = {"webhooks": (("tavern", Interests(events=frozenset({"notice"}))),)}
    receiver.status = 500
    telling(receiver.store, lambda tell: tell({host.id: again}, "1"), **flags)
    game.do(blue, "decline")
    eventually(lambda: receiver.deliveries[1:])
    blue.request("DELETE", "/v1/me")
    eventually(lambda: not traces(receiver.store.client, blue.id, "Blue"))
    receiver.status = 204
    eventually(lambda: len(receiver.taken()) == 2)
    assert receiver.taken()[1]["notice"]["text"] == "A player declined your invitation."
    assert [each.data for each in receiver.deliveries].count(data) == 1
