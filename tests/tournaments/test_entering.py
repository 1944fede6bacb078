import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from tests.support.api import Person, Stream, ok, refused
from tests.support.databases import on_sqlite
from tests.support.governing import KEY_FLAGS, Key
from tests.support.history import export_of
from tests.support.processes import Node, RedisServer, eventually
from tests.support.receiver import SECRET, Receiver
from tests.support.tournaments import Contest


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"format": "same_dice", "variant": "poker-dice"}, "sheet"),
        ({"format": "round_robin", "rounds": 3}, "works out"),
        ({"format": "round_robin", "max_players": 33}, "2 to 32"),
        ({"rounds": 21}, "at most 20"),
        ({"join_seconds": 4}, "join_seconds"),
        ({"turn_seconds": 1}, "turn_seconds"),
        ({"starts_at": "18:00"}, "starts_at"),
        ({"starts_at": "9999-01-01"}, "within a year"),
        ({"starts_at": "2001-01-01"}, "has passed"),
        ({"format": "round_robin", "starts_at": str(datetime.now(UTC).date())}, "has passed"),
        ({"format": "round_robin", "late_entry": True}, "Only a Swiss"),
        ({"description": "a" * 1001}, "1000 characters"),
        ({"ends_at": "2001-01-01"}, "same_dice"),
        ({"format": "same_dice", "ends_at": "2001-01-01"}, "future"),
    ],
)
def test_terms_that_cannot_be_are_refused_with_their_cause(node, terms, cause):
    answer = Person(node).post("/v1/tournaments", {"variant": "yatzy", "format": "swiss"} | terms)
    assert refused(answer) == (400, "invalid_request") and cause in answer.json()["detail"]


def test_a_repeated_creation_makes_one(node):
    organiser, terms = Person(node), {"variant": "Yatzy", "format": "swiss"}
    with ThreadPoolExecutor() as pool:
        made = list(
            pool.map(lambda _: ok(organiser.post("/v1/tournaments", terms, key="k")), "abc")
        )
    assert made == [made[0]] * 3 and made[0]["tournament"]["name"] == "Yatzy Swiss"
    assert organiser.listed("/v1/me/tournaments") == [made[0]["tournament"]["id"]]
    other = organiser.post("/v1/tournaments", terms | {"rounds": 2}, key="k")
    assert refused(other)[1] == "idempotency_key_reused"


def test_who_may_enter_and_who_sees_it_listed(serve):
    tavern = Key(node := serve(), "TAVERN")
    organiser, member, guest, bot = (
        tavern.member(),
        tavern.member(),
        Person(node),
        Person(node, bot=True),
    )
    private, club = Contest(organiser), Contest(organiser, entry="app")
    bots = Contest(organiser, entry="anyone", admits="bots")
    assert refused(guest.post(f"{private.path}/join")) == (403, "invalid_invite")
    for contest, person in ((club, guest), (bots, member), (club, Key(node, "INN").member())):
        assert refused(contest.send(person, "join")) == (403, "not_admitted")
    listed = [each.listed("/v1/tournaments") for each in (member, guest, bot)]
    assert listed == [[club.id], [], [bots.id]]
    ok(member.post(f"{club.path}/join")), ok(organiser.post(f"{private.path}/join"))
    assert [each["id"] for each in export_of(member)[0]["tournaments"]] == [club.id]
    organiser.request("PUT", f"/v1/me/blocks/{guest.id}")
    assert refused(private.send(guest, "join")) == (403, "invalid_invite")
    bots.enter(bot)
    assert ok(organiser.request("DELETE", f"{bots.path}/players/{bot.id}"))["players"] == 0
    assert refused(bots.send(bot, "join")) == (403, "invalid_invite") and bots.standings() == []
    assert (
        refused(
            guest.post("/v1/tournaments", {"variant": "yatzy", "format": "swiss", "entry": "app"})
        )[0]
        == 403
    )


def test_racing_entries_fill_it_exactly(serve):
    nodes = serve(), serve()
    contest, people = (
        Contest(Person(nodes[0]), max_players=3, entry="anyone"),
        [Person(each) for each in nodes * 4],
    )
    with ThreadPoolExecutor(16) as pool:
        answers = list(pool.map(lambda person: contest.send(person, "join"), people * 2))
    assert sorted(each.status_code for each in answers) == [200] * 6 + [409] * 10
    assert contest.get()["players"] == len(contest.standings()) == 3
    assert contest.organiser.listed("/v1/tournaments") == []
    ok(contest.send(contest.organiser, "start"))
    assert refused(contest.send(Person(nodes[0]), "join")) == (409, "tournament_started")


@on_sqlite
def test_a_stream_on_another_node_shows_each_change(serve):
    contest, other = Contest(Person(node := serve())), serve()
    with other.http.stream("GET", f"{contest.path}/events") as response:
        shown = (each.data["tournament"] for each in Stream(response))
        assert next(shown) == contest.get()
        contest.enter(Person(node)), contest.enter(Person(node))
        assert next(each for each in shown if each["players"] == 2)
        contest.send(contest.organiser, "start")
        contest.leaders_win(1)
        assert next(each for each in shown if each["status"] == "finished") == contest.get()


def test_the_organisers_app_hears_of_each_round_and_the_end(launch):
    receiver = launch(Receiver)
    hooks = {"tavern": {"url": receiver.url, "secret": SECRET, "events": ["tournament", "invited"]}}
    node = launch(Node, None, *KEY_FLAGS, "--webhooks", json.dumps(hooks))
    contest = Contest(Key(node, "TAVERN").member(external_id="boss"))
    contest.enter(Key(node, "TAVERN").member()), contest.enter(Person(node))
    contest.send(contest.organiser, "start")
    contest.leaders_win(1)
    eventually(lambda: len(receiver.taken("tournament")) == 2)
    fields = "external_id", "tournament_id", "round", "status"
    assert {tuple(each[name] for name in fields) for each in receiver.taken("tournament")} == {
        ("boss", contest.id, 1, status) for status in ("playing", "finished")
    }
    assert [each["by"] for each in receiver.taken("invited")] == [None]


def test_an_erased_organiser_leaves_no_name_and_nobody_waiting(serve, database):
    contest = Contest(zoe := Person(serve()), name="Zoe's cup", description="Ask Zoe.")
    zoe.request("DELETE", "/v1/me")
    assert contest.ended()["cancellation_reason"] == "organiser_erased"
    assert zoe.id not in database.text() and "Zoe" not in database.text()


def test_they_need_a_database_and_any_key_that_rooms_need(launch):
    terms = {"variant": "yatzy", "format": "swiss"}
    bare = launch(Node, launch(RedisServer).url)
    for answer in (Person(bare).post("/v1/tournaments", terms), bare.http.get("/v1/daily/yatzy")):
        assert refused(answer) == (501, "no_database")
    member = Key(node := launch(Node, None, *KEY_FLAGS, "--require-api-key"), "TAVERN").member()
    daily = ok(node.http.get("/v1/daily/yatzy"))["id"]
    for answer in (
        member.post("/v1/tournaments", terms),
        member.post(f"/v1/tournaments/{daily}/play"),
    ):
        assert refused(answer) == (401, "api_key_required")
