"""The things that go wrong. Each does its damage, and returns once that can be healed.

`make faults` sets FAULTS=full, for more players and more trouble. FAULTS_SEED fixes the order of
troubles and the choice of nodes, though not their timing.
"""

import os
import signal
import time
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from tests.support.processes import eventually
from tests.support.topologies import FULL, Cluster, Sentinel, Single

REPEATS = 3 if FULL else 1
SEED = int(os.environ.get("FAULTS_SEED", "1"))


@dataclass
class Scene:
    topology: object
    nodes: list
    rng: Random
    wait_for_play: object
    postgres: object = None
    unreplicated: list = field(default_factory=list)
    """Spans of time in which no replica heard from a primary that then died."""

    @property
    def primary(self):
        return self.rng.choice(self.topology.primaries)

    def suffer(self, kinds_of_trouble):
        for _ in range(REPEATS):
            for trouble in self.rng.sample(kinds_of_trouble, len(kinds_of_trouble)):
                self.wait_for_play()
                trouble(self)
        self.wait_for_play()


def kill_a_node(scene):
    node = scene.rng.choice(scene.nodes)
    node.kill()
    node.start()


def restart_nodes_in_turn(scene):
    for node in scene.nodes:
        assert node.stop() == 0
        node.start()


def kill_and_restart_redis(scene):
    server = scene.primary
    server.kill()
    time.sleep(scene.rng.uniform(0, 1))
    server.start()


def flush_scripts(scene):
    for server in scene.topology.primaries:
        server.client.script_flush()


def cut_subscriptions(scene):
    for server in scene.topology.primaries:
        eventually(lambda server=server: server.client.client_kill_filter(_type="pubsub"))


def fill_memory(scene):
    client = scene.primary.client

    def refusals():
        return client.info("errorstats").get("errorstat_OOM", {}).get("count", 0)

    before = refusals()
    client.config_set("maxmemory", client.info("memory")["used_memory"] // 4)
    eventually(lambda: refusals() > before + 3, 30)
    client.config_set("maxmemory", 0)


def kill_the_database(scene):
    scene.postgres.kill()
    scene.wait_for_play()
    scene.postgres.start()


def stall_the_database(scene):
    with scene.postgres.stalled():
        _wait_for_a_database_error(scene)
        scene.wait_for_play()
        kill_a_node(scene)


def fill_the_database(scene):
    with scene.postgres.full() as has_refused_a_write:
        eventually(has_refused_a_write, 60)
        scene.wait_for_play()


def _wait_for_a_database_error(scene):
    def errors():
        return sum(node.metric("dicehall_database_errors_total") for node in scene.nodes)

    before = errors()
    eventually(lambda: errors() > before, 30)


def hand_over(scene):
    scene.topology.hand_over(scene.primary)


def take_over_from_a_live_primary(scene):
    scene.topology.hand_over(scene.primary, "TAKEOVER")


def kill_a_primary_that_is_ahead(scene):
    topology, primary = scene.topology, scene.primary
    replicas, began = topology.replicas_of(primary), time.monotonic()
    written = primary.client.info("replication")["master_repl_offset"]
    for replica in replicas:
        eventually(lambda at=replica.client: at.info()["slave_repl_offset"] >= written, 30)
        replica.process.send_signal(signal.SIGSTOP)
    primary.client.client_kill_filter(_type="replica")
    time.sleep(0.7)
    primary.kill()
    scene.unreplicated.append((began, time.monotonic()))
    for replica in replicas:
        replica.process.send_signal(signal.SIGCONT)
    topology.wait_for_a_successor()
    if len(replicas) > 1:
        scene.wait_for_play()
    topology.bring_back(primary)


class Scenario(NamedTuple):
    topology: type
    replicas: int
    troubles: list


ANYWHERE = [kill_a_node, restart_nodes_in_turn, flush_scripts, cut_subscriptions, fill_memory]
IN_THE_DATABASE = [kill_the_database, stall_the_database, fill_the_database]
_FAILOVERS = [hand_over, kill_a_primary_that_is_ahead, *(ANYWHERE if FULL else [])]
_IN_A_CLUSTER = [*_FAILOVERS, *([take_over_from_a_live_primary] if FULL else [])]
SCENARIOS = {
    "one server": Scenario(Single, 0, [*ANYWHERE, kill_and_restart_redis]),
    "sentinel, one replica": Scenario(Sentinel, 1, _FAILOVERS),
    "sentinel, two replicas": Scenario(Sentinel, 2, _FAILOVERS),
    "cluster, one replica": Scenario(Cluster, 1, _IN_A_CLUSTER),
    "cluster, two replicas": Scenario(Cluster, 2, _IN_A_CLUSTER),
}


def all_or_only(*quick):
    """The names of the scenarios to run."""
    return list(SCENARIOS if FULL else quick)
