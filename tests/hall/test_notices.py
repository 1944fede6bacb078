import asyncio
from datetime import UTC, datetime

import pytest

from dicehall.common import clock
from dicehall.core.notices import shapes
from tests.support.api import Person, ok, refused
from tests.support.notices import notices_of, telling, types_of

CUP = {"tournament_id": "t" * 24, "tournament_name": "Friday cup"}


def bye(round):
    return shapes.ByeNotice(**CUP, round=round, points=1)


def changed(turn_seconds, **other):
    terms = {"ends_at": None, "pace": "live", "join_seconds": 60, "pause_seconds": 0}
    starts_at = datetime(2030, 1, 2, 18, 30, tzinfo=UTC)
    return shapes.TournamentChangedNotice(
        **CUP | other, **terms, starts_at=starts_at, turn_seconds=turn_seconds
    )


@pytest.fixture
def tell(store):
    def tell(person, *notices, **terms):
        async def act(tell):
            for each in notices:
                await tell({person.id: each}, **terms)

        telling(store, act)

    return tell


def mark_read(person, notice, **options):
    answer = person.post("/v1/me/notices/read", {"through": notice["id"]}, **options)
    return ok(answer)["unread_notices"]


def test_notices_are_listed_in_pages_and_read_on_every_device(node, other_node, tell):
    tell(me := Person(node), bye(1), bye(2), bye(3))
    third, second, first = notices_of(me)
    assert third | {"id": 0, "created_at": 0, "happened_at": 0} == CUP | {
        "type": "bye",
        "id": 0,
        "created_at": 0,
        "happened_at": 0,
        "read": False,
        "room_id": None,
        "round": 3,
        "points": 1,
        "text": "You have a bye in round 3 of the tournament “Friday cup”, which is worth 1 point.",
    }
    page = ok(me.get("/v1/me/notices", params={"limit": 2}))
    tell(me, bye(4))
    assert page["items"] == [third, second] and notices_of(me, after=page["next"]) == [first]

    assert mark_read(me, {"id": f" {second['id'].upper()}"}, via=other_node) == 2
    assert mark_read(me, first) == 2
    assert [each["read"] for each in notices_of(me)] == [False, False, True, True]
    assert [each["round"] for each in notices_of(me, unread=True)] == [4, 3]
    for person, id in (Person(node), third["id"]), (me, "read"), (me, ""):
        answer = person.post("/v1/me/notices/read", {"through": id})
        assert refused(answer) == (404, "notice_not_found")


def test_telling_again_makes_no_second_even_after_the_first_has_gone(node, store, tell):
    me = Person(node)
    telling(store, lambda tell: asyncio.gather(*(tell({me.id: bye(0)}) for _ in range(5))))
    (first,) = notices_of(me)
    tell(me, *map(bye, range(103)), bye(0), bye(1))
    assert [each["round"] for each in notices_of(me)] == list(range(102, 2, -1))
    assert mark_read(me, first) == 100
    assert mark_read(me, notices_of(me)[0]) == 0
    tell(me, bye(0), bye(102))
    assert notices_of(me, unread=True) == []


def test_a_notice_is_kept_for_30_days_and_what_is_older_is_not_told(node, store, tell):
    tell(me := Person(node), bye(1), bye(2))
    key = f"dicehall:{{{me.id}}}:notices"
    for body, days in zip(store.client.zrange(key, 0, -1), (30.01, 29.99), strict=True):
        store.client.zincrby(key, -round(days * clock.DAY_MS), body)
    tell(me, bye(3), at_ms=clock.now_ms() - 31 * clock.DAY_MS)
    assert [each["round"] for each in notices_of(me)] == [2]


def test_a_change_replaces_only_an_unread_earlier_one_of_its_tournament(node, tell):
    me, now = Person(node), clock.now_ms()

    def change(seconds, **other):
        tell(me, changed(seconds, **other), key=str(seconds), at_ms=now + seconds)
        return [each["turn_seconds"] for each in notices_of(me)]

    assert change(10, tournament_id="u" * 24) == [10]
    assert change(20) == [20, 10]
    replaced = notices_of(me)[0]
    assert change(40) == change(20) == change(30) == [40, 10]
    assert mark_read(me, replaced) == 1
    mark_read(me, notices_of(me)[0])
    assert change(120) == [120, 40, 10]
    assert notices_of(me)[0]["text"] == (
        "The tournament “Friday cup” has changed: its start is 2030-01-02 18:30 UTC, "
        "and a turn may take 2 minutes."
    )


def test_the_inbox_counts_notices_and_brings_each_new_one_once(node, other_node, store, tell):
    tell(me := Person(node), bye(1))
    with me.inbox(via=other_node) as inbox:
        assert next(inbox).data["unread_notices"] == 1
        tell(me, bye(1), bye(2))
        (second, first) = notices_of(me)
        assert next(inbox).data == {"type": "notice", "notice": second, "unread_notices": 2}
        mark_read(me, first)
        assert next(inbox).data == {"type": "notices_read", "unread_notices": 1}
        store.client.client_kill_filter(_type="pubsub")
        tell(me, bye(3))
        assert inbox.until("notice")[-1].data["notice"]["round"] == 3


def test_erasing_an_organiser_takes_the_name_out_of_everyones_notices(node, store, tell):
    me, organiser = Person(node), Person(node)
    tell(me, bye(1), organiser=organiser.id)
    assert organiser.request("DELETE", "/v1/me").is_success
    tell(me, bye(2), organiser=organiser.id)
    assert types_of(me) == ["bye", "bye"] and "Friday" not in str(notices_of(me))
    assert me.request("DELETE", "/v1/me").is_success
    tell(me, bye(3), organiser=organiser.id)
    assert not [*store.client.keys("*mention*"), *store.client.keys(f"*{{{me.id}}}:[nt]*")]
