"""Every node is killed in the middle of telling a tournament's entrants. Each is told once."""

import random
from collections import Counter

import pytest

from tests.faults import troubles
from tests.faults.troubles import FULL, SEED
from tests.support.api import Person, ok
from tests.support.databases import Sqlite
from tests.support.notices import notices_of, types_of
from tests.support.processes import Node, eventually
from tests.support.topologies import Sentinel, Single
from tests.support.tournaments import Contest

pytestmark = pytest.mark.slow
ENTRANTS = 1000 if FULL else 300


def restart(nodes):
    [each.kill() for each in nodes]
    [each.start() for each in nodes]


@pytest.fixture(params=[Single, Sentinel] if FULL else [Single])
def scene(request, launch):
    store = launch(request.param, replicas=2)
    database = Sqlite(store.folder / "history.sqlite")
    nodes = [launch(Node, store.url, *database.flags, "--no-rate-limit") for _ in range(2)]
    scene = troubles.Scene(store, nodes, random.Random(SEED), wait_for_play=lambda: None)
    scene.has_told_all = lambda: not database.count("tournament_news")
    return scene


def test_a_crowd_is_told_once_of_a_change_the_start_and_the_end(scene):
    contest = Contest(Person(scene.nodes[0]), "same_dice", "yatzy")
    for _ in range(ENTRANTS):
        contest.enter(Person(scene.nodes[0]))
    people = list(contest.people.values())
    steps = {
        "tournament_changed": lambda: contest.change(turn_seconds=90),
        "tournament_started": lambda: contest.send(contest.organiser, "start"),
        "tournament_finished": lambda: contest.send(contest.organiser, "finish"),
    }
    first, key = people[0], f"dicehall:{{{people[0].id}}}:notices"
    for count, step in enumerate(steps.values(), 1):
        with scene.topology.client_of(scene.primary) as client:
            ok(step())
            # With no pause between looks, since all of them are told within a second.
            eventually(lambda count=count: client.zcard(key) == count, longest_pause=0)
            [each.kill() for each in scene.nodes]
            reached = sum(client.zcard(each) == count for each in client.keys("*:notices"))
        print(f"\n{reached} of {ENTRANTS} had been told when the nodes died")
        [each.start() for each in scene.nodes]
        # One that has been read must not come again either.
        ok(first.post("/v1/me/notices/read", {"through": notices_of(first)[0]["id"]}))
        if isinstance(scene.topology, Sentinel):
            troubles.kill_a_primary_that_is_ahead(scene)
        eventually(scene.has_told_all, 60)

    assert Counter(tuple(types_of(each)) for each in people) == {(*reversed(steps),): ENTRANTS}
    assert notices_of(first, unread=True) == []


def test_a_bye_a_forfeit_and_a_removal_are_each_told_once(scene):
    contest = Contest.started(scene.nodes[0], 5, rounds=1, join_seconds=600)
    restart(scene.nodes)
    (declined, winner, loser), (_, other_winner, cheat) = contest.games(1)
    (idle,) = set(contest.people.values()) - {winner, loser, other_winner, cheat}
    declined.accept(winner), declined.do(loser, "decline")
    restart(scene.nodes)
    contest.remove(cheat)
    restart(scene.nodes)
    contest.ended(60)
    eventually(scene.has_told_all, 60)

    for person, own in {
        idle: ["bye"],
        winner: ["forfeit_won"],
        loser: ["forfeit_lost"],
        other_winner: ["forfeit_won"],
        cheat: ["removed", "forfeit_lost"],
    }.items():
        assert sorted(types_of(person)) == sorted(
            ["tournament_started", *own, "tournament_finished"]
        )
