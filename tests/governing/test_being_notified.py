"""The notices that follow from rooms and from moderation."""

import json
from datetime import UTC, datetime, timedelta

from dicehall.common import clock
from dicehall.core.players.store import player_key
from dicehall_client import Client, models
from dicehall_client._messages import inbox_message
from tests.support.api import Game, Person, ok
from tests.support.governing import Key
from tests.support.history import export_of
from tests.support.notices import notices_of, told, types_of
from tests.support.processes import eventually
from tests.support.traces import traces


def facts(person, *names):
    return [[each.get(name) for name in names] for each in reversed(notices_of(person))]


def test_a_banned_player_is_told_by_whom_why_and_until_when_and_of_its_end(hall):
    tavern, moderator = Key(hall, "TAVERN"), Key(hall, "MODERATOR")
    tavern.ban(me := tavern.member())
    tavern.ban(me)
    ban = told(me, "banned")
    assert ban["text"] == "Your app has banned you for ever: Rude."
    assert ban["until"] == ok(me.get("/v1/me"))["banned_until"]
    assert ok(me.get("/v1/me"))["banned_by"] == "app"
    assert ok(me.post("/v1/me/notices/read", {"through": ban["id"]})) == {"unread_notices": 0}
    for _ in range(2):
        moderator("DELETE", f"admin/players/{me.id}/ban")
    moderator.ban(me, reason="Again.", until=(datetime.now(UTC) + timedelta(seconds=2)).isoformat())
    eventually(lambda: len(notices_of(me)) == 4)
    assert facts(me, "type", "by", "reason") == [
        ["banned", "app", "Rude."],
        ["unbanned", "moderator", None],
        ["banned", "moderator", "Again."],
        ["unbanned", "service", None],
    ]
    assert export_of(me)[0]["notices"] == notices_of(me)


def test_a_ban_whose_node_died_before_telling_is_told_before_it_is_replaced(hall):
    me, now = Person(hall), clock.now_ms()
    ban = {"reason": "Rude.", "until_ms": now + 600_000, "level": "moderator", "at_ms": now}
    hall.store.client.hset(player_key(me.id), "ban", json.dumps(ban, separators=(",", ":")))
    Key(hall, "MODERATOR")("DELETE", f"admin/players/{me.id}/ban")
    assert types_of(me) == ["unbanned", "banned"]


def test_only_a_real_change_of_name_or_ranking_is_told(hall):
    tavern, moderator = Key(hall, "TAVERN"), Key(hall, "MODERATOR")
    me = tavern.member(name="Red")
    for key, change in [
        (tavern, {"name": "Red", "ranked": True, "app_metadata": {"level": 2}}),
        (tavern, {"name": "Blue"}),
        (tavern, {"name": "Blue", "ranked": False}),
        (moderator, {"name": " ", "ranked": False}),
        (moderator, {"ranked": True}),
        (moderator, {"ranked": False}),
    ]:
        ok(key("PATCH", f"admin/players/{me.id}", change))
    ok(me.request("PATCH", "/v1/me", {"name": "Green"}))
    assert facts(me, "type", "by", "name") == [
        ["renamed", "app", "Blue"],
        ["unranked", "app", None],
        ["renamed", "moderator", None],
        ["unranked", "moderator", None],
    ]


def test_a_host_is_told_who_declined_until_that_player_is_erased(hall):
    host, zoe, other = Person(hall), Person(hall, name="Zoë Quill"), Person(hall)
    game = host.invite(other, zoe)
    ok(host.request("DELETE", f"{game.path}/seats/1"))
    game.do(zoe, "decline")
    notice = told(host, "invitation_declined")
    assert (notice["room_id"], notice["player_id"]) == (game.id, zoe.id)
    assert notice["text"] == "Zoë Quill declined your invitation."
    zoe.request("DELETE", "/v1/me")
    nameless = {
        "player_id": None,
        "player_name": None,
        "text": "A player declined your invitation.",
    }
    assert notices_of(host) == [notice | nameless] and notices_of(other) == []
    eventually(lambda: not traces(hall.store.client, zoe.id, "Zoë Quill"))


def test_declining_a_match_is_news_to_nobody(hall):
    unwilling, other = Person(hall), Person(hall)
    game = Game.matched(unwilling, other)
    game.do(unwilling, "decline"), other.request("DELETE", "/v1/me/seek")
    eventually(lambda: not hall.store.client.keys(f"*{game.id}:notices"))
    assert notices_of(unwilling) == notices_of(other) == []


def test_the_python_client_reads_notices_even_of_a_type_that_it_does_not_know(hall):
    Key(hall, "MODERATOR").ban(me := Person(hall))
    with Client(hall.url, token=me.token) as client:
        (ban,) = client.notices(unread=True)
        assert isinstance(ban, models.BannedNotice) and ban.until.year == 9999
        assert client.read_notices(ban.id) == 0 and client.notices(unread=True) == []
    later = notices_of(me)[0] | {"type": "knighted"}
    message = inbox_message({"type": "notice", "notice": later, "unread_notices": 1})
    assert (message.notice.type, message.notice.text) == ("knighted", ban.text)
