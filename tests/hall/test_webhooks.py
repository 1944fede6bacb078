import json
import re
import time

import pytest

from tests.support.api import SOLO, Game, Person, ok
from tests.support.openapi import SPEC, validate
from tests.support.processes import Node, eventually
from tests.support.receiver import SECRET, Receiver, app_flags


def who(news):
    return [each["external_id"] for each in news]


def test_an_app_hears_of_its_own_players_whoever_made_the_room(launch, store):
    tavern, inn = launch(Receiver), launch(Receiver)
    node = launch(Node, store.url, *app_flags(tavern=tavern, inn=inn))
    ours = Person(node, api_key="TAVERN", external_id="ours")
    game = Person(node).create(
        "poker-dice",
        seats=[*SOLO, {"kind": "open", "reserved_for": ours.id}, {"kind": "open"}],
        turn_seconds=600,
    )
    game.accept(ours)
    game.join(Person(node, api_key="INN"))
    ours.create(seats=SOLO, auto_start=True).do(ours, "resign")
    game.do(game.host, "start")
    game.do(game.host, "roll")
    turn = game.do(game.host, "stand")
    finished = game.play_out()
    for agree in (True, False, True):
        asked = game.do(game.host, "rematch", agree=agree)
        eventually(lambda: len(tavern.taken()) == 4 and len(inn.taken()) == 3)
    eventually(lambda: not store.client.keys("*:webhooks:tavern:by-*"))
    for each in tavern.deliveries:
        described = SPEC["webhooks"][each.type]["post"]
        content = described["requestBody"]["content"]["application/json"]
        validate(json.loads(each.body), content["schema"])
        assert {header["name"] for header in described["parameters"]} < set(each.headers)

    about = {"player_id": ours.id, "external_id": "ours", "room_id": game.id, "round": 1}
    expected = {
        "invited": about | {"version": 1},
        "turn": about | {"version": turn["version"], "deadline": turn["turn"]["deadline"]},
        "finished": about
        | {"version": finished["version"], "result": finished["result"], "seats": [1]},
        "rematch": about | {"version": asked["version"] - 2},
    }
    assert all(expected[each.type].items() <= each.data.items() for each in tavern.deliveries)
    assert {each.type for each in tavern.deliveries} == expected.keys()
    assert len(tavern.deliveries) == 4 and who(inn.taken()) == [None] * 3


def test_a_room_that_no_app_hears_of_leaves_no_entry(launch, store):
    node = launch(Node, store.url, *app_flags(tavern=launch(Receiver), silent=None))
    Game.started(node, "poker-dice").play_out()
    Person(node).invite(Person(node, api_key="SILENT"))
    assert 'kind="outbox"' in (metrics := node.http.get("/metrics").text)
    assert 'kind="webhooks"' not in metrics


@pytest.mark.parametrize("status", [500, 307])
def test_a_failure_is_retried_under_its_id_with_growing_pauses(status, launch, store, run_dicehall):
    tavern = launch(Receiver, status)
    node = launch(Node, store.url, *app_flags(tavern=tavern))
    Person(node).invite(Person(node, api_key="TAVERN"))
    eventually(lambda: len(tavern.deliveries) == 2)
    tavern.status = 204
    eventually(tavern.taken)
    first, second, third = tavern.deliveries
    assert first.id == second.id == third.id and second.at - first.at < third.at - second.at
    assert node.metric('dicehall_webhooks_total{app="tavern",outcome="failed"}') == 2
    report = run_dicehall("admin", "webhooks", "--redis-url", store.url).stdout
    assert re.search(
        rf"tavern: 0 waiting; 0 dropped; last failure: .* UTC, status {status}\n", report
    )


def test_a_receiver_that_hangs_holds_up_nothing_else_and_its_backlog_is_bounded(launch, store):
    stuck, fine = launch(Receiver, None), launch(Receiver)
    node = launch(Node, store.url, *app_flags(stuck=stuck, fine=fine), "--webhook-backlog", 5)
    host, guest = Person(node, api_key="STUCK"), Person(node, api_key="FINE")
    game = host.invite(guest, variant="yahtzee", auto_start=True)
    game.accept(guest)
    game.play_out()
    eventually(lambda: len(fine.taken()) == 15 and ok(host.get("/v1/me/stats"))["rounds"] == 1)
    assert stuck.deliveries and not stuck.taken()
    assert node.metric('dicehall_webhooks_total{app="stuck",outcome="dropped"}') == 14 - 5
    stuck.status = 204
    eventually(lambda: len(stuck.taken()) >= 5, 30)
    assert stuck.taken("finished")


def test_retry_after_holds_back_all_of_an_apps_webhooks_on_every_node(launch, store):
    busy = launch(Receiver, 429, {"retry-after": "3"})
    first, second = (launch(Node, store.url, *app_flags(busy=busy)) for _ in range(2))
    Person(first).invite(Person(first, api_key="BUSY"))
    eventually(lambda: "none is sent for 3 s" in first.output + second.output)
    busy.status = 204
    Person(second).invite(Person(second, api_key="BUSY"))
    eventually(lambda: len(busy.taken()) == 2)
    refused, *later = busy.deliveries
    assert min(each.at for each in later) - refused.at > 2.9


def test_a_webhook_that_is_answered_with_410_is_dropped(launch, store, run_dicehall):
    gone = launch(Receiver, 410)
    node = launch(Node, store.url, *app_flags(gone=gone))
    Person(node).invite(Person(node, api_key="GONE"))
    eventually(lambda: node.metric('dicehall_webhooks_total{app="gone",outcome="dropped"}'))
    report = run_dicehall("admin", "webhooks", "--redis-url", store.url).stdout
    assert re.search(r"gone: 0 waiting; 1 dropped; .*status 410, so that webhook was drop", report)
    assert len(gone.deliveries) == 1


def test_nothing_waits_or_is_sent_about_an_erased_player(launch, store):
    late = launch(Receiver, 503, {"retry-after": "2"})
    node = launch(Node, store.url, *app_flags(late=late))
    leaver, stayer = (Person(node, api_key="LATE", external_id=id) for id in ("leaver", "stayer"))
    game = stayer.invite(leaver, auto_start=True)
    eventually(lambda: "webhook failed" in node.output)
    game.accept(leaver)

    def waiting():
        keys = store.client.keys("*:webhooks:late") + store.client.keys("*:late:by-player")
        read = {b"hash": store.client.hvals, b"zset": lambda key: store.client.zrange(key, 0, -1)}
        return str([read[store.client.type(key)](key) for key in keys])

    stayer.invite(invitee := Person(node, api_key="LATE"))
    eventually(lambda: invitee.id in waiting())
    invitee.request("DELETE", "/v1/me")
    assert invitee.id not in waiting() and leaver.id in waiting()
    leaver.request("DELETE", "/v1/me")
    erased_at = time.time()
    eventually(lambda: "finished" in (text := waiting()) and leaver.id not in text)
    late.status = 204
    eventually(lambda: late.taken("finished"))
    assert set(who(each.data for each in late.deliveries if each.at > erased_at)) == {"stayer"}


def test_no_secret_reaches_another_player_a_room_or_the_log(launch, store):
    tavern = launch(Receiver, 500)
    node = launch(Node, store.url, *app_flags(tavern=tavern), "--log-level", "debug")
    me, other = Person(node, api_key="TAVERN", external_id="external-7"), Person(node)
    ticket = ok(me.get("/v1/me"))["events_url"].rpartition(".")[2]
    second_token = ok(me.post("/v1/me/tokens"))["token"]
    with other.inbox() as inbox, me.inbox():
        game = Game.matched(me, other)
        game.accept(me, other)
        game.play_out()
        me.request("DELETE", f"{game.path}/seats/{ok(me.get(f'{game.path}/access'))['seats'][0]}")
        seen = []
        while len(seen) < 2 or (seen[-1].get("room") or {}).get("status") != "closed":
            seen.append(next(inbox).data)
    eventually(lambda: "webhook failed" in node.output)
    public = [seen, game.log, game.get("/rounds/1"), ok(node.http.get(f"/v1/players/{me.id}"))]
    text = json.dumps(public) + node.output + node.http.get("/metrics").text
    secrets = [me.token, second_token, ticket, "external-7", SECRET[6:], "TAVERN", tavern.url]
    assert [secret for secret in secrets if secret in text] == []


@pytest.mark.parametrize(
    ("receiver", "complaint"),
    [
        ({"url": "ftp://127.0.0.1", "secret": SECRET}, "`url` must begin"),
        ({"url": "http://127.0.0.1", "secret": "whsec_not base64"}, "`secret` must be"),
        ({"url": "http://127.0.0.1", "secret": "whsec_" + "A" * 31}, "at least 24 bytes"),
        ({"url": "http://127.0.0.1", "secret": [SECRET, "whsec_QQ=="]}, "at least 24 bytes"),
        ({"url": "http://127.0.0.1", "secret": []}, "empty list"),
        ({"url": "http://127.0.0.1"}, "missing required field `secret`"),
    ],
)
def test_a_bad_setting_is_named_without_its_secret(receiver, complaint, run_dicehall):
    said = run_dicehall("serve", check=False, DICEHALL_WEBHOOKS=json.dumps({"a": receiver})).stderr
    assert complaint in said and "not base64" not in said and SECRET not in said
