"""The things that go wrong. Each does its damage, and returns once that can be healed.

`make faults` sets FAULTS=full, for more players and more trouble. FAULTS_SEED fixes the order of
troubles and the choice of nodes, though not their timing.
"""

import os
import signal
import time
from dataclasses import dataclass, field
from random import Random

from tests.support.processes import eventually
from tests.support.topologies import Cluster, Sentinel, Single

FULL = os.environ.get("FAULTS") == "full"
REPEATS = 3 if FULL else 1
SEED = int(os.environ.get("FAULTS_SEED", "1"))


@dataclass
class Scene:
    topology: object
    nodes: list
    rng: Random
    unreplicated: list = field(default_factory=list)
    """Spans of time. A move that was under way during one was not promised to survive."""

    @property
    def primary(self):
        return self.rng.choice(self.topology.primaries)

    def suffer(self, kinds_of_trouble, wait_for_play):
        for _ in range(REPEATS):
            for trouble in self.rng.sample(kinds_of_trouble, len(kinds_of_trouble)):
                wait_for_play()
                trouble(self)
        wait_for_play()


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


def fail_over(scene):
    scene.topology.fail_over(scene.primary)


def fail_over_to_a_replica_that_is_behind(scene):
    primary = scene.primary
    (replica,) = (server for server in scene.topology.servers if server is not primary)
    began = time.monotonic()
    written = primary.client.info("replication")["master_repl_offset"]
    eventually(lambda: replica.client.info("replication")["slave_repl_offset"] >= written, 30)
    replica.process.send_signal(signal.SIGSTOP)
    primary.client.client_kill_filter(_type="replica")
    time.sleep(0.7)
    primary.kill()
    scene.unreplicated.append((began, time.monotonic()))
    replica.process.send_signal(signal.SIGCONT)
    scene.topology.fail_over(primary)


ANYWHERE = [kill_a_node, restart_nodes_in_turn, flush_scripts, cut_subscriptions, fill_memory]
_ALSO = ANYWHERE if FULL else [cut_subscriptions]
# Each is a topology, the replicas to wait for, and its troubles.
SCENARIOS = {
    "one server": (Single, 0, [*ANYWHERE, kill_and_restart_redis]),
    "sentinel": (Sentinel, 1, [*_ALSO, fail_over]),
    "cluster": (Cluster, 1, [*_ALSO, fail_over]),
}
