"""Redis as operators run it: one server, Sentinel or Cluster, with or without passwords and TLS."""

import contextlib
import itertools
import os
import subprocess
from pathlib import Path
from urllib.parse import quote, urlencode

import redis

from tests.support.processes import RedisServer, eventually, free_port, require_program

FULL = os.environ.get("FAULTS") == "full"
PASSWORD = "p@ss/w:rd?"
SENTINEL_PASSWORD = "s&ntinel"


class Tls:
    def __init__(self, folder, name="IP:127.0.0.1"):
        self.certificate, key = folder / "certificate.pem", folder / "key.pem"
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
        subprocess.run(
            [
                *(require_program("openssl"), *request.split()),
                *("-addext", f"subjectAltName={name}", "-out", self.certificate, "-keyout", key),
            ],
            check=True,
            capture_output=True,
        )
        self.redis_settings = [
            f"tls-cert-file {self.certificate}",
            f"tls-key-file {key}",
            f"tls-ca-cert-file {self.certificate}",
            *("tls-auth-clients no", "tls-replication yes", "tls-cluster yes"),
        ]


class Single:
    kind = ""
    database = 0
    shards = 1

    def __init__(self, folder, secured=False, replicas=1):
        """`replicas` is for each primary of Sentinel or a Cluster."""
        self.replicas = replicas
        self.folder = Path(folder)
        self.folder.mkdir(parents=True)
        self.tls = Tls(self.folder) if secured else None
        self.servers, self.sentinels = [], []
        self._stack = contextlib.ExitStack()

    def __enter__(self):
        with self._stack:
            self.build()
            self._stack = self._stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def build(self):
        self.url = self._url([self._add_server()])

    @property
    def primaries(self):
        running = [server for server in self.servers if server.process.poll() is None]
        return [server for server in running if _replication(server).get("role") == "master"]

    def client_of(self, server):
        """On the database that the service uses, which `server.client` may not be."""
        return redis.Redis("127.0.0.1", server.port, self.database, protocol=2)

    def _clients(self):
        for server in self.primaries:
            with self.client_of(server) as client:
                yield client

    def keys(self, pattern):
        return [key for client in self._clients() for key in client.keys(pattern)]

    def count_fields(self, pattern, prefix):
        return sum(
            field.startswith(prefix)
            for client in self._clients()
            for key in client.keys(pattern)
            for field in client.hkeys(key)
        )

    def _add_server(self, *lines):
        lines += ("appendfsync always", "repl-diskless-sync-delay 0")
        if self.tls:
            lines += (f'requirepass "{PASSWORD}"', f'masterauth "{PASSWORD}"')
        folder = self.folder / f"server-{len(self.servers)}"
        server = RedisServer(folder, *lines, tls=self.tls, password=self.tls and PASSWORD)
        self.servers.append(self._stack.enter_context(server))
        return server

    def _url(self, seeds, path="", **options):
        hosts = ",".join(f"127.0.0.1:{seed.port}" for seed in seeds)
        if not self.tls:
            return f"redis{self.kind}://{hosts}{path}"
        query = urlencode({"ssl_ca_certs": self.tls.certificate, **options})
        return f"rediss{self.kind}://:{quote(PASSWORD, safe='')}@{hosts}{path}?{query}"

    def replicas_of(self, primary):
        """Those that are online."""
        states = [each for each in _replication(primary).values() if isinstance(each, dict)]
        ports = [state["port"] for state in states if state["state"] == "online"]
        return [server for server in self.servers if server.port in ports]

    def wait_for_replicas(self):
        def counts():
            return [len(self.replicas_of(primary)) for primary in self.primaries]

        eventually(lambda: counts() == [self.replicas] * self.shards, 60)

    def wait_for_a_successor(self):
        eventually(lambda: len(self.primaries) == self.shards, 60)

    def bring_back(self, server):
        server.start()
        self.wait_for_replicas()


class Sentinel(Single):
    kind = "+sentinel"
    database = 1

    def build(self):
        primary = self._add_server()
        for _ in range(self.replicas):
            self._add_server(f"replicaof 127.0.0.1 {primary.port}")
        super().wait_for_replicas()
        lines = [
            f"sentinel monitor main 127.0.0.1 {primary.port} 2",
            "sentinel down-after-milliseconds main 1500",
            "sentinel failover-timeout main 3000",
        ]
        if self.tls:
            lines += [f'sentinel auth-pass main "{PASSWORD}"', f'requirepass "{SENTINEL_PASSWORD}"']
        for number in range(3):
            sentinel = RedisServer(
                self.folder / f"sentinel-{number}",
                *lines,
                sentinel=True,
                tls=self.tls,
                password=self.tls and SENTINEL_PASSWORD,
            )
            self.sentinels.append(self._stack.enter_context(sentinel))
            if not FULL:
                # Otherwise they take seconds to meet, and ten or more to demote an old primary.
                command(sentinel, "SENTINEL", "DEBUG", "INFO-PERIOD", 1000, "PUBLISH-PERIOD", 400)
        self.wait_for_replicas()
        self.url = self._url(self.sentinels, "/main/1", sentinel_password=SENTINEL_PASSWORD)

    def wait_for_replicas(self):
        super().wait_for_replicas()
        eventually(lambda: all(map(self._knows_everyone, self.sentinels)), 60)

    def hand_over(self, primary):
        """A planned failover. It is Sentinel that makes the old primary a replica, in its time."""
        command(self.sentinels[-1], "SENTINEL", "FAILOVER", "main")
        eventually(lambda: primary not in self.primaries, 60)
        self.wait_for_replicas()

    def bring_back(self, server):
        # Left to Sentinel, it would be a second primary for some ten seconds.
        server.command[2:] = ["--replicaof", "127.0.0.1", self.primaries[0].port]
        super().bring_back(server)

    def _knows_everyone(self, sentinel):
        state = sentinel.client.sentinel_master("main")
        replicas = sentinel.client.sentinel_slaves("main")
        ready = [each["flags"] == "slave" and each["runid"] != "" for each in replicas]
        is_settled = state["flags"] == "master" and state["num-other-sentinels"] == 2
        return is_settled and ready == [True] * self.replicas


class Cluster(Single):
    kind = "+cluster"
    shards = 3

    def build(self):
        bus_ports = [free_port() for _ in range(self.shards * (1 + self.replicas))]
        for port in bus_ports:
            self._add_server(
                "cluster-enabled yes", "cluster-node-timeout 1500", f"cluster-port {port}"
            )
        for number, server in enumerate(self.servers):
            command(server, "CLUSTER", "SET-CONFIG-EPOCH", number + 1)
        for server, slots in zip(
            self.servers, [(0, 5460), (5461, 10922), (10923, 16383)], strict=False
        ):
            command(server, "CLUSTER", "ADDSLOTSRANGE", *slots)
        for server in self.servers[1:]:
            command(server, "CLUSTER", "MEET", "127.0.0.1", self.servers[0].port, bus_ports[0])
        eventually(lambda: self._everyone_reports(b"cluster_state:ok", "INFO"), 60)
        for primary, replica in zip(itertools.cycle(self.servers[:3]), self.servers[3:]):
            command(replica, "CLUSTER", "REPLICATE", command(primary, "CLUSTER", "MYID"))
        self.wait_for_replicas()
        self.url = self._url(self.servers[:2])

    def wait_for_replicas(self):
        super().wait_for_replicas()
        eventually(lambda: self._everyone_reports(b"slave ", "NODES", 3 * self.replicas), 60)

    def hand_over(self, primary, *manner):
        """A planned failover, unless the manner is FORCE or TAKEOVER."""
        command(self.replicas_of(primary)[0], "CLUSTER", "FAILOVER", *manner)
        eventually(lambda: primary not in self.primaries, 60)
        self.wait_for_replicas()

    def _everyone_reports(self, text, subject, times=1):
        return all(command(each, "CLUSTER", subject).count(text) == times for each in self.servers)


def command(server, *words):
    return server.client.execute_command(*words)


def _replication(server):
    with contextlib.suppress(redis.RedisError):
        return server.client.info("replication")
    return {}
