"""History's filters, orders and pages, the list of opponents, and the export."""

from datetime import datetime, timedelta, timezone
from unittest.mock import ANY

import pytest

from dicehall_client import verify_round
from tests.support.api import SOLO, Person, ok, refused
from tests.support.history import duel, export_of, history_of, paged, resigned_alone, whole
from tests.support.openapi import validate
from tests.support.processes import Node, eventually

OPEN = {"kind": "open"}


def rooms(games):
    return [game["room_id"] for game in games]


@pytest.mark.quick
def test_filters_combine(serve):
    node = serve()
    me, red, blue = (Person(node) for _ in range(3))
    first, alone = duel(me, red).id, resigned_alone(me).id
    third, last = duel(blue, me, "yahtzee").id, duel(red, me, "yahtzee").id
    duel(red, blue)
    games = history_of(me, 4)
    assert rooms(games) == [last, third, alone, first]
    at = datetime.fromisoformat(games[1]["finished_at"])
    in_oslo = at.astimezone(timezone(timedelta(hours=1))).isoformat()
    for query, expected in {
        "variant=Poker%20Dice": [first],
        "mode=solo": [alone],
        f"opponent={red.id}": [last, first],
        f"opponent={red.id}&variant=yahtzee&mode=online&rated=false": [last],
        f"opponent={me.id}": [],
        "outcome=win": [first],
        "outcome=loss&variant=yahtzee": [last, third],
        f"outcome=loss&opponent={red.id}": [last],
        f"since={games[1]['finished_at']}": [last, third],
        f"since={games[1]['finished_at'].lower()}": [last, third],
        f"until={in_oslo}": [alone, first],
        f"until={in_oslo.replace('+', '%2B').replace('T', '%20')}": [alone, first],
        f"since={at + timedelta(microseconds=1):%FT%T.%fZ}": [last],
        f"since={at.date() - timedelta(1)}&until=9999-12-31&variant=": [last, third, alone, first],
        f"since={at.date() + timedelta(2)}": [],
        "until=0001-01-01T00:00:00%2B14:00": [],
    }.items():
        assert rooms(ok(me.get(f"/v1/me/history?{query}"))["items"]) == expected, query


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("history?since=yesterday", "`since` must be a date"),
        ("history?until=2026-02-30", "`until` must be a date"),
        ("history?since=2026-01-01T12:00:00", "no time zone"),
        ("history?outcome=victory", "`outcome`"),
        ("history?order=best", "needs a `variant`"),
        ("history?order=best&variant=poker-dice", "with a sheet"),
        ("history?opponent=%00", "a player's id"),
        ("history?order=best&variant=yatzy&after=1.2", "`after`"),
        ("history?after=99999999999999999999.1", "`after`"),
        ("opponents?after=1.2", "`after`"),
        ("opponents?variant=chess", "Unknown variant"),
    ],
)
def test_a_bad_query_is_explained(query, said, node):
    answer = Person(node).get(f"/v1/me/{query}")
    assert refused(answer)[0] == 400 and said in answer.json()["detail"]


def test_the_best_are_completed_games_with_real_dice_by_the_callers_total(serve):
    me, totals = Person(serve("--allow-test-dice")), {}
    for seats in (SOLO, SOLO, SOLO * 2, SOLO):
        game = me.create(seats=seats, auto_start=True)
        totals[game.id] = max(game.play_out()["result"]["totals"])
    me.create(seats=SOLO, auto_start=True, test_dice=[[6] * 5] * 26).play_out()
    resigned_alone(me)
    history_of(me, 6)
    best = paged(me, "/v1/me/history", variant="yahtzee", order="best", limit=1)
    assert sorted(rooms(best)) == sorted(totals)
    assert [totals[room] for room in rooms(best)] == sorted(totals.values(), reverse=True)
    huge = {"variant": "yahtzee", "order": "best", "after": "999999999999999.1.1"}
    assert me.history(**huge) == best


@pytest.mark.slow
def test_paging_skips_and_repeats_nothing_whatever_ends_meanwhile(serve, database):
    me = Person(node := serve())
    rivals = [Person(node) for _ in range(7)]
    for rival in rivals:
        duel(me, rival)
    history_of(me, 7)
    # Games may end in the same millisecond.
    database.ask("UPDATE entries SET finished_ms = (SELECT min(finished_ms) FROM games)")
    before, count = me.history(), iter(range(8, 99))

    def play_everyone():
        for rival in rivals:
            duel(me, rival)
            history_of(me, next(count))

    opponents = paged(me, "/v1/me/opponents", play_everyone, limit=3)
    assert sorted((each["player_id"], each["games"]) for each in opponents) == sorted(
        (rival.id, 1) for rival in rivals
    )
    everything = me.history(limit=1000)
    assert everything[-7:] == before
    assert paged(me, "/v1/me/history", play_everyone, limit=5) == everything


def test_opponents_are_counted_by_place_under_todays_names(serve):
    me, red, blue = Person(node := serve()), Person(node, name="Red"), Person(node)
    duel(me, red), duel(me, red, "yatzy"), duel(red, me)
    crowd = me.create("poker-dice", seats=[*SOLO, *SOLO, OPEN, OPEN], auto_start=True)
    crowd.join(red), crowd.join(blue)
    for person in (me, me, red):
        crowd.do(person, "resign")
    games = history_of(me, 4)
    resigned_alone(me), duel(blue, me)
    latest = history_of(me, 6)[0]
    ok(red.request("PATCH", "/v1/me", {"name": "Crimson"}))

    def listed(person, **params):
        return [list(each.values()) for each in paged(person, "/v1/me/opponents", **params)]

    assert listed(me, limit=1) == [
        [blue.id, None, 2, 0, 0, 2, latest["finished_at"]],
        [red.id, "Crimson", 4, 2, 1, 1, games[0]["finished_at"]],
    ]
    assert listed(red, variant="yatzy") == [[me.id, None, 1, 0, 0, 1, games[2]["finished_at"]]]


def test_an_export_has_the_player_and_every_whole_game(serve):
    node = serve("--api-keys", '{"KEY": {"app": "tavern"}}')
    me, rival = Person(node, api_key="KEY", external_id="7\u2028\x85", name="Åsa"), Person(node)
    game = duel(me, rival)
    for _ in range(59):
        game.rematch()
        game.do(rival, "resign")
    invitation = rival.invite(me)
    ok(me.post("/v1/me/seek", {"variant": "yatzy", "pace": "correspondence"}))
    listed = history_of(me, 60)
    eventually(lambda: ok(me.get("/v1/me/stats"))["rounds"] == 60)
    player, *games, end = lines = export_of(me)
    for line in (player, games[0], end):
        validate(line, {"$ref": "#/components/schemas/ExportLine"})
    assert end == {"type": "end", "games": 60} and me.token not in str(lines)
    assert games == [{"type": "game"} | whole(node, each["id"]) for each in listed]
    assert [verify_round(each) for each in games] == [0] * 60
    profile = ok(me.get("/v1/me"))
    del profile["events_url"], profile["banned_by"]
    expected = {
        "type": "player",
        **profile,
        "app": "tavern",
        "tokens": [each | {"last_used_at": ANY} for each in ok(me.get("/v1/me/tokens"))["items"]],
        "ratings": [],
        "stats": [
            ok(me.get("/v1/me/stats?variant=poker-dice"))
            | {"variant": "poker-dice", "mode": "online"}
        ],
        "room_ids": [game.id],
        "hidden_room_ids": [],
        "invitation_room_ids": [invitation.id],
        "blocks": [],
        "reports": [],
        "tournaments": [],
        "seek": ok(me.get("/v1/me/seek")),
    }
    assert {name: player[name] for name in expected} == expected


def test_exports_have_a_quota(launch):
    me = Person(launch(Node, None, "--exports-per-hour", 2))
    assert me.request("HEAD", "/v1/me/export").status_code == 200
    assert [line["type"] for line in export_of(me)] == ["player", "end"]
    assert refused(me.get("/v1/me/export")) == (429, "rate_limited")
