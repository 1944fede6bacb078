"""Bots play a tournament while nodes, Redis and PostgreSQL are killed, and Redis fails over."""

import contextlib
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx
import pytest

from dicehall_client import Client
from tests.faults import troubles
from tests.faults.troubles import FULL, SEED
from tests.support.api import Person
from tests.support.databases import Postgres
from tests.support.notices import told, types_of
from tests.support.processes import Node, RedisServer, eventually
from tests.support.topologies import Cluster, Sentinel, Single
from tests.support.tournaments import Contest

pytestmark = pytest.mark.slow
PLAYERS, ROUNDS = (20, 12) if FULL else (8, 5)


def keep_playing(person, nodes, over, chance):
    """Joins every invitation, and plays Poker Dice slowly enough to be caught in mid-round."""
    while not over.wait(0.25):
        with contextlib.suppress(httpx.TransportError):
            via = chance.choice(nodes)
            for room in person.get("/v1/me/invitations", via=via).json().get("items", []):
                person.post(f"/v1/rooms/{room['id']}/join", via=via)
            for room in person.get("/v1/me/rooms?turn=mine", via=via).json().get("items", []):
                move = "stand" if room["turn"]["dice"] else "roll"
                person.post(f"/v1/rooms/{room['id']}/{move}", via=via)


def kill_and_restart(*dying):
    [each.kill() for each in dying]
    time.sleep(1)
    [each.start() for each in reversed(dying)]


CASES = [("swiss", Single), ("round_robin", Single), ("swiss", Sentinel), ("swiss", Cluster)]


@pytest.mark.parametrize(("format", "topology"), CASES if FULL else CASES[:1])
def test_each_round_is_paired_once_and_each_result_counted_once(launch, format, topology):
    store, postgres = launch(topology, replicas=2), launch(Postgres)
    database, chance, over = postgres.new_database(), random.Random(SEED), threading.Event()
    nodes = [launch(Node, store.url, *database.flags, "--no-rate-limit") for _ in range(2)]
    terms = {"rounds": ROUNDS} if format == "swiss" else {}
    contest = Contest(Person(nodes[0]), format, join_seconds=12, **terms)
    for _ in range(PLAYERS):
        contest.enter(Person(nodes[0]))
    rounds = contest.send(contest.organiser, "start").json()["rounds"]
    scene = troubles.Scene(store, nodes, chance, wait_for_play=lambda: None)
    victims = [[nodes[0]], [postgres], store.servers, [*nodes, postgres]]
    steps = [partial(kill_and_restart, *dying) for dying in victims]
    if topology is not Single:
        steps[2] = partial(troubles.kill_a_primary_that_is_ahead, scene)
        steps.append(partial(troubles.hand_over, scene))

    def paired():
        return database.ask("SELECT max(round) FROM pairings")[0][0]

    with ThreadPoolExecutor(PLAYERS) as pool:
        playing = [
            pool.submit(keep_playing, each, nodes, over, chance) for each in contest.people.values()
        ]
        try:
            for round in range(1, rounds):
                eventually(lambda round=round: paired() >= round, 60)
                time.sleep(chance.uniform(0, 1))
                steps[round % len(steps)]()
            eventually(
                lambda: nodes[0].http.get(contest.path).json().get("status") == "finished", 90
            )
        finally:
            over.set()
        [each.result() for each in playing]

    pairings = [each for round in range(1, rounds + 1) for each in contest.pairings(round)]
    assert Counter(each["status"] for each in pairings) == {"finished": rounds * PLAYERS // 2}
    assert database.count("games") == len(store.keys("*:room:" + "?" * 24)) == len(pairings)
    assert sum(row["points"] for row in contest.standings()) == len(pairings)
    for person in contest.people.values():
        told(person, "tournament_finished"), told(person, "tournament_started")
    with Client(nodes[1].url) as client:
        assert client.verify_tournament(contest.id) == len(pairings)


@pytest.mark.parametrize("moment", ["before telling", "after telling"])
def test_each_entrant_is_told_once_though_the_node_is_killed(launch, postgres, moment):
    store, database = launch(RedisServer), postgres.new_database()
    node = launch(Node, store.url, *database.flags)
    contest = Contest.started(node, 3, rounds=1)
    ((game, absent, present),) = contest.games(1)
    (idle,) = set(contest.people.values()) - {absent, present}
    told(idle, "bye")
    eventually(lambda: database.count("tournament_news") == 0)
    if moment == "before telling":
        # Another worker seems to be directing it, so the result is stored and no more is done.
        lease = f"dicehall:{{{contest.id}}}:tournament:director"
        eventually(lambda: store.client.set(lease, "other", ex=60, nx=True))
        game.do(absent, "decline")
        eventually(lambda: contest.pairings(1)[0]["status"] == "forfeit")
        assert types_of(absent) == ["tournament_started"]
        node.kill()
        store.client.delete(lease)
    else:
        # The news that has been told is not deleted, as if the node had died first.
        failing = "LANGUAGE plpgsql AS 'BEGIN RAISE division_by_zero; END'"
        database.ask(f"CREATE FUNCTION refuse() RETURNS trigger {failing}")
        database.ask(
            "CREATE TRIGGER keep BEFORE DELETE ON tournament_news EXECUTE FUNCTION refuse()"
        )
        game.do(absent, "decline")
        told(absent, "forfeit_lost")
        node.kill()
        assert database.count("tournament_news")
        database.ask("DROP TRIGGER keep ON tournament_news")
    node.start()

    contest.ended()
    eventually(lambda: database.count("tournament_news") == 0)
    for person, own in ((absent, "forfeit_lost"), (present, "forfeit_won"), (idle, "bye")):
        assert types_of(person) == ["tournament_finished", own, "tournament_started"]
