"""Swiss and round robin, and the ways in which tournaments are known to break."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.api import Game, Person, ok, refused
from tests.support.governing import KEY_FLAGS, Key
from tests.support.history import whole
from tests.support.processes import Node, eventually
from tests.support.tournaments import Contest


def results(contest, round):
    return [(each["status"], each["points"]) for each in contest.pairings(round)]


@pytest.mark.quick
def test_a_swiss_runs_to_its_end_on_two_nodes_and_pairs_each_round_once(serve, database):
    contest, other = Contest(Person(node := serve())), serve()
    for number in range(5):
        contest.enter(Person([node, other][number % 2], name=f"P{number}"))
    with ThreadPoolExecutor() as pool:
        starting = [
            pool.submit(contest.organiser.post, f"{contest.path}/start", via=each)
            for each in [node, other] * 3
        ]
    assert {(each["round"], each["rounds"]) for each in (ok(one.result()) for one in starting)} == {
        (1, 3)
    }
    assert contest.pairings(2) == [] and contest.standings()[0]["game_ids"] is None
    for round in (1, 2, 3):
        for game, leader, follower in contest.games(round):
            room = game.accept(leader, follower)
            assert room["tournament"] == {"id": contest.id, "round": round}
            assert contest.get()["status"] == "playing"
            game.play_out()
    assert contest.ended()["status"] == "finished" and database.count("pairings") == 9
    pairings = [each for round in (1, 2, 3) for each in contest.pairings(round)]
    assert len({frozenset(each["players"]) for each in pairings}) == 9
    points = Counter()
    for each in pairings:
        points.update(dict(zip(each["players"], each["points"], strict=True)))
    table = contest.standings()
    assert {row["player_id"]: row["points"] for row in table} == points
    assert all(len(row["game_ids"]) == row["played"] and row["skill"] <= 0 for row in table)
    assert whole(node, table[0]["game_ids"][-1])["tournament"]["id"] == contest.id
    assert contest.standings(around=table[3]["player_id"], limit=3) == table[2:]


def test_its_room_has_no_host_hints_rematch_or_rating(other_node):
    ((game, leader, follower),) = Contest.started(other_node, 2).games(1)
    game.do(leader, "join")
    assert refused(leader.request("DELETE", f"{game.path}/seats/1")) == (403, "not_host")
    assert refused(leader.request("DELETE", game.path)) == (403, "not_host")
    room = game.accept(follower)
    assert not (room["hints"] or room["rated"] or room["matched"]) and room["turn_seconds"] == 60
    game.do(follower, "resign")
    assert refused(game.send(leader, "rematch")) == (409, "no_rematch")


def test_forfeits_and_resigning_before_the_other_has_moved(other_node):
    contest = Contest.started(other_node, 10, join_seconds=5, rounds=1)
    declined, left, resigned, half, _ = contest.games(1)
    declined[0].do(declined[1], "decline")
    left[0].accept(left[2])
    ok(left[2].request("DELETE", f"{left[0].path}/seats/1"))
    resigned[0].accept(*resigned[1:])
    resigned[0].do(resigned[1], "resign")
    half[0].accept(half[2])
    contest.ended()
    assert results(contest, 1) == [
        ("forfeit", [0, 1]),
        ("forfeit", [1, 0]),
        ("finished", [0, 1]),
        ("forfeit", [0, 1]),
        ("forfeit", [0, 0]),
    ]
    assert len(contest.standings()) == 10


def test_two_forfeits_in_a_row_withdraw_a_player_who_then_forfeits_the_rest(other_node):
    contest = Contest.started(other_node, 4, "round_robin")
    absent = next(iter(contest.people.values()))
    for round in (1, 2, 3):
        for game, *players in contest.games(round):
            if absent in players:
                assert round < 3
                game.do(absent, "decline")
            else:
                game.accept(*players), game.do(players[1], "resign")
    contest.ended()
    last = contest.standings()[-1]
    assert (last["player_id"], last["points"], last["withdrawn"]) == (absent.id, 0, True)
    assert sum(row["points"] for row in contest.standings()) == 6


def test_withdrawing_resigns_and_a_tournament_that_all_have_left_finishes(serve):
    contest = Contest.started(serve(), 4, rounds=3)
    contest.leaders_win(1)
    (first, leader, follower), (second, *others) = contest.games(2)
    first.accept(leader, follower)
    # The round ends only with the last of them, or the two still in might be paired again.
    for person in (*others, leader, leader):
        ok(contest.send(person, "withdraw"))
    assert first.room["result"]["winner"] == 1 and second.room["status"] == "closed"
    assert (contest.ended()["round"], contest.pairings(3)) == (2, [])
    own = next(row for row in contest.standings() if row["player_id"] == leader.id)
    assert (own["points"], own["withdrawn"]) == (1, True)


def test_a_room_that_redis_has_lost_is_made_again(serve):
    contest = Contest.started(serve(), 2)
    ((game, leader, follower),) = contest.games(1)
    game.accept(leader, follower)
    serve.store.client.delete(*serve.store.client.keys(f"*{game.id}*"))
    eventually(lambda: contest.node.http.get(game.path).is_success, 20)
    contest.leaders_win(1)
    assert contest.ended() and results(contest, 1) == [("finished", [1, 0])]


@pytest.mark.slow
def test_nobody_forfeits_because_the_service_was_away(serve, database):
    contest = Contest.started(node := serve(), 2, join_seconds=5)
    node.kill()
    overdue = "SELECT count(*) FROM pairings WHERE made_ms + 5500 < {}"
    eventually(lambda: database.ask(overdue.format(int(time.time() * 1000)))[0][0])
    node.start()
    eventually(lambda: database.ask("SELECT look_ms - made_ms > 10000 FROM pairings")[0][0])
    contest.leaders_win(1)
    assert contest.ended() and results(contest, 1) == [("finished", [1, 0])]


def test_it_starts_on_time_and_pauses_between_rounds_or_is_cancelled(other_node):
    soon = (datetime.now(UTC) + timedelta(seconds=6)).isoformat()
    full, empty = (Contest(Person(other_node), starts_at=soon, pause_seconds=3) for _ in "ab")
    for contest in (full, full, full, empty):
        contest.enter(Person(other_node))
    assert refused(empty.send(empty.organiser, "start")) == (409, "too_few_players")
    assert empty.ended()["status"] == "cancelled"
    ((game, *players),) = full.games(1)
    game.accept(*players)
    ended_at = game.do(players[1], "resign")["updated_at"]
    made_at = full.games(2)[0][0].room["updated_at"]
    assert datetime.fromisoformat(made_at) - datetime.fromisoformat(ended_at) >= timedelta(
        seconds=3
    )


def test_blocks_refusals_and_quotas_stall_no_game(launch):
    node = launch(Node, None, "--running-rounds", 1, "--rooms-per-hour", 5)
    contest = Contest(Person(node), rounds=2)
    for person in (red := Person(node), blue := Person(node)):
        contest.enter(person)
        ok(person.request("PATCH", "/v1/me", {"accepts_invitations": False}))
        person.create(seats=[{"kind": "player"}], auto_start=True)
    red.request("PUT", f"/v1/me/blocks/{blue.id}")
    contest.enter(third := Person(node))
    assert refused(contest.send(Person(node), "join")) == (429, "rate_limited")
    ok(contest.send(red, "join")), ok(contest.send(third, "withdraw"))
    ok(contest.send(contest.organiser, "start"))
    eventually(lambda: red.listed("/v1/me/invitations"))
    contest.leaders_win(1)
    assert contest.ended() and results(contest, 1) == [("finished", [1, 0])]


@pytest.mark.parametrize("fate", ["erased", "banned", "removed"])
def test_a_player_who_must_go_leaves_it(serve, database, fate):
    contest = Contest.started(node := serve(), 3, pause_seconds=5)
    ((game, zoe, other),) = contest.games(1)
    game.accept(zoe, other)
    if fate == "banned":
        Key(node, "MODERATOR").ban(zoe)
    elif fate == "erased":
        zoe.request("DELETE", "/v1/me")
        eventually(lambda: zoe.id not in database.text())
    else:
        ok(contest.organiser.request("DELETE", f"{contest.path}/players/{zoe.id}"))
    eventually(lambda: contest.standings()[-1]["withdrawn"])
    for game, *players in contest.games(2):
        assert zoe not in players
        game.accept(*players), game.do(players[0], "resign")
    assert contest.ended()["round"] == 2
    assert (contest.standings()[-1]["name"] is None) == (fate == "erased")


def test_cancelling_ends_its_games(lone_node):
    contest = Contest.started(lone_node, 4)
    (running, *players), (waiting, *_) = contest.games(1)
    running.accept(*players)
    assert refused(players[0].request("DELETE", contest.path)) == (403, "not_organiser")
    assert refused(Key(lone_node, "TAVERN")("DELETE", f"tournaments/{contest.id}"))[0] == 401
    assert (
        ok(Key(lone_node, "MODERATOR")("DELETE", f"tournaments/{contest.id}"))["status"]
        == "cancelled"
    )
    eventually(lambda: running.room["status"] == waiting.room["status"] == "closed")
    eventually(lambda: [points for _, points in results(contest, 1)] == [[0, 0]] * 2)
    assert refused(contest.send(contest.organiser, "start")) == (409, "tournament_over")


@pytest.mark.slow
def test_a_field_too_large_to_pair_in_the_worker(launch):
    contest = Contest.started(launch(Node, None, *KEY_FLAGS), 63)
    assert Counter(each["status"] for each in eventually(lambda: contest.pairings(1), 30)) == {
        "waiting": 31,
        "bye": 1,
    }
    assert Game.with_id(contest.organiser, contest.pairings(1)[30]["room_id"]).room


def test_the_pause_also_follows_a_round_that_ends_in_forfeits(other_node):
    contest = Contest.started(other_node, 3, join_seconds=5, pause_seconds=3)
    ((missed, *_),) = contest.games(1)
    times = [each.room["updated_at"] for each in (contest.games(2)[0][0], missed)]
    assert datetime.fromisoformat(times[0]) - datetime.fromisoformat(times[1]) >= timedelta(
        seconds=3
    )
