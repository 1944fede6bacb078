"""Bots play while PostgreSQL fails over, and behind PgBouncer."""

import asyncio
from functools import partial
from random import Random
from urllib.parse import urlsplit

import pytest

from tests.faults import test_faults, troubles
from tests.faults.checker import check
from tests.faults.ledger import Ledger
from tests.faults.troubles import FULL, SEED
from tests.support.databases import PgBouncer, Postgres
from tests.support.processes import Node, RedisServer, eventually, free_port

pytestmark = pytest.mark.slow
ROOMS = 30 if FULL else 3


def play_and_check(launch, url, kinds_of_trouble, postgres):
    """Games are stored between one trouble and the next, and each round ends as exactly one."""
    store, ledger = launch(RedisServer), Ledger()
    flags = "--database-url", url, "--rounds-kept", 10_000, "--log-level", "warning"
    nodes = [launch(Node, store.url, *flags, "--no-rate-limit") for _ in range(2)]

    def count_games():
        return scene.postgres.database(urlsplit(url).path[1:]).count("games")

    def wait_for_a_game():
        before = count_games()
        eventually(lambda: count_games() > before, 90)

    scene = troubles.Scene(None, nodes, Random(SEED), wait_for_a_game, postgres)
    eventually(lambda: nodes[0].http.get("/v1/tournaments").is_success)
    asyncio.run(test_faults.play(nodes, ledger, ROOMS, partial(scene.suffer, kinds_of_trouble)))
    eventually(lambda: count_games() >= rounds_played(ledger, nodes[0]), 60)
    faults, counts = check(ledger, nodes[0].http)
    print(f"\n{dict(counts)}")
    assert faults == []
    assert (counts["rooms"], count_games()) == (ROOMS, counts["rounds"])


def rounds_played(ledger, node):
    return sum(node.http.get(f"/v1/rooms/{each}").json()["round"] for each in ledger.answers)


@pytest.mark.parametrize("mode", ["sync", "async"] if FULL else ["async"])
def test_each_round_becomes_one_game_when_a_standby_is_promoted(mode, launch):
    first = launch(Postgres)
    ports = [first.port, free_port()]
    # The standby is listed first, where a node that took any server would stay.
    url = first.new_database().url.replace(f":{ports[0]}", f":{ports[1]},127.0.0.1:{ports[0]}")

    def follow(primary):
        (port,) = set(ports) - {primary.port}
        standby = launch(Postgres, standby_of=primary, port=port)
        primary.set("synchronous_standby_names", "*" if mode == "sync" else "")
        states = "SELECT sync_state FROM pg_stat_replication"
        eventually(lambda: primary.database("postgres").ask(states) == [(mode,)])
        return standby

    standbys = [follow(first)]

    def fail_over(scene):
        standby = standbys.pop() if standbys else follow(scene.postgres)
        scene.wait_for_play()
        if mode == "async":
            # Games are stored that the standby never hears of.
            standby.kill()
            scene.wait_for_play()
        scene.postgres.kill()
        if mode == "async":
            standby.start()
        eventually(lambda: scene.nodes[0].http.get("/v1/tournaments").status_code == 503)
        standby.promote()
        scene.postgres = standby

    play_and_check(launch, url, [fail_over, *([troubles.kill_a_node] if FULL else [])], first)


def test_each_round_becomes_one_game_behind_pgbouncer(launch, postgres):
    pooler = launch(PgBouncer, postgres)
    url = pooler.database(postgres.new_database().name).url

    def read_without_fail(scene):
        for node in scene.nodes * 20:
            assert node.http.get("/v1/tournaments").status_code == 200

    def restart_pgbouncer(scene):
        pooler.kill()
        pooler.start()

    others = [troubles.kill_a_node, troubles.restart_nodes_in_turn] if FULL else []
    play_and_check(launch, url, [read_without_fail, restart_pgbouncer, *others], postgres)
