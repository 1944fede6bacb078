"""Real Redis servers and real service nodes, on loopback."""

import contextlib
import itertools
import json
import os
import random
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import ClassVar

import httpx
import pytest
import redis

from dicehall.core.rooms import keys
from dicehall.node.embedded.server import bundled_program
from tests.support.forking import Forked, can_fork

ROOT = Path(__file__).parents[2]
DICEHALL = [sys.executable, "-m", "dicehall"]


def eventually(check, seconds=20, longest_pause=0.25):
    """The first true result of `check`, which is given time to come about."""
    began = time.monotonic()
    while not (result := check()):
        waited = time.monotonic() - began
        assert waited < seconds, f"Still {result!r} after {seconds} seconds."
        # Asking often would cost a long wait more than the work that it waits for.
        time.sleep(min(0.01 + waited / 8, longest_pause))
    return result


def _share_of_ports():
    """This test process's own, from below the range used for outgoing connections."""
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    workers = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1"))
    share = list(range(10_000 + worker, 32_000, workers))
    random.SystemRandom().shuffle(share)
    return share


_own_ports = itertools.cycle(_share_of_ports())


def free_port():
    """Given to nobody else, so that it is still free when its server starts, or starts again."""
    while True:
        port = next(_own_ports)
        with contextlib.suppress(OSError), socket.socket() as probe:
            probe.bind(("127.0.0.1", port))
            return port


def require_program(name):
    path = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path


def clean_environment(**extra):
    """Without the caller's settings, and with compiled modules kept for the next process."""
    unwanted = ("DICEHALL_", "PYTHONDONTWRITEBYTECODE", "PYTEST_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(unwanted)}
    return kept | {"OPENBLAS_NUM_THREADS": "1"} | extra


def wrong_clock(setting):
    """The variables that give a program another time, such as `+60s` or `@2027-01-01 12:00:00`."""
    library = run(require_program("faketime"), "now", "printenv", "LD_PRELOAD").stdout.strip()
    return {"LD_PRELOAD": library, "FAKETIME": setting, "DONT_FAKE_MONOTONIC": "1", "TZ": "UTC"}


def run(*command, succeeds=True, **options):
    """Run a program to its end, and show its output if it does not end as expected."""
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert (done.returncode == 0) == succeeds, done.stdout + done.stderr
    return done


def run_service_command(*arguments, folder, succeeds=True, **variables):
    environment = clean_environment(**variables)
    if not (Node.forks and can_fork(arguments, variables)):
        return run(
            *DICEHALL, *arguments, succeeds=succeeds, cwd=folder, env=environment, timeout=120
        )
    with contextlib.ExitStack() as stack:
        files = [stack.enter_context(tempfile.TemporaryFile("w+")) for _ in range(3)]
        process = Forked("dicehall", arguments, folder, environment, files)
        try:
            status = process.wait(120)
        finally:
            process.kill()
        for file in files:
            file.seek(0)
        done = subprocess.CompletedProcess(arguments, status, *(file.read() for file in files[1:]))
    assert (status == 0) == succeeds, done.stdout + done.stderr
    return done


def redis_program():
    return shutil.which("redis-server") or shutil.which("valkey-server") or bundled_program()


class Process:
    """Something that can be started, stopped or killed, and started again."""

    command: list
    environment = None
    process = None

    def __init__(self, folder):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.output_path = self.folder / "output.log"

    def spawn(self):
        with self.output_path.open("ab") as output:
            self.process = subprocess.Popen(
                list(map(str, self.command)),
                cwd=self.folder,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        return self

    def wait_until_ready(self):
        def ready():
            assert self.process.poll() is None, self.output
            return self.is_ready()

        eventually(ready, 60)
        return self

    def start(self):
        return self.spawn().wait_until_ready()

    def is_ready(self):
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", self.port), 1):
            return True

    def stop(self, number=signal.SIGTERM):
        if self.process and self.process.poll() is None:
            self.process.send_signal(number)
            try:
                self.process.wait(20)
            finally:
                self.process.kill()
        return self.process and self.process.wait()

    def kill(self):
        self.stop(signal.SIGKILL)

    @property
    def output(self):
        return self.output_path.read_text()

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.kill()
            raise

    def __exit__(self, *_):
        self.stop()


class RedisServer(Process):
    def __init__(self, folder, *lines, sentinel=False, tls=None, **client_options):
        super().__init__(folder)
        listening = [f"port {self.port}"]
        if tls:
            listening = ["port 0", f"tls-port {self.port}", *tls.redis_settings]
            client_options |= {"ssl": True, "ssl_ca_certs": str(tls.certificate)}
        storage = [] if sentinel else ['save ""', "appendonly yes"]
        config = self.folder / "redis.conf"
        config.write_text("\n".join(["bind 127.0.0.1", *listening, *storage, *lines, ""]))
        self.command = [redis_program(), config, *(["--sentinel"] if sentinel else [])]
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = redis.Redis(
            "127.0.0.1", self.port, protocol=2, retry=None, socket_timeout=10, **client_options
        )

    def is_ready(self):
        with contextlib.suppress(redis.RedisError):
            return self.client.ping()

    def save_room(self, room_id):
        """A function that puts the room's state and log back, as a failover might."""
        saved = {key: self.client.dump(key) for key in keys.room(room_id)[:2]}

        def roll_back():
            for key, dump in saved.items():
                self.client.restore(key, 60_000, dump, replace=True)

        return roll_back

    def packed_rounds(self, room_id):
        fields = self.client.hkeys(keys.room(room_id).state)
        return sorted(int(field[5:]) for field in fields if field.startswith(b"pack:"))

    def __exit__(self, *_):
        self.client.close()
        self.kill()


class RedisAt(RedisServer):
    """Its clock, which nodes follow, starts at a given moment."""

    def __init__(self, folder, moment):
        super().__init__(folder)
        # A Redis with jemalloc hangs under libfaketime.
        self.command[0] = bundled_program()
        self.environment = clean_environment(**wrong_clock(f"@{moment:%Y-%m-%d %H:%M:%S}"))


class Node(Process):
    forks = True
    partners: ClassVar = {}
    """The database's URL for each shared Redis, without which no node would start on it."""

    def __init__(self, folder, redis_url, *flags, program=DICEHALL, **environment):
        super().__init__(folder)
        store = ["--redis-url", redis_url] if redis_url else []
        store += ["--database-url", self.partners[redis_url]] if redis_url in self.partners else []
        self.command = [
            *program,
            "serve",
            "--port",
            self.port,
            "--drain-seconds",
            0,
            *store,
            *flags,
        ]
        self.environment = clean_environment(**environment)
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=20, verify=False, trust_env=False)

    def spawn(self):
        program, arguments = self.command[:3], self.command[3:]
        own_variables = dict(self.environment.items() - clean_environment().items())
        if not (self.forks and program == DICEHALL and can_fork(arguments, own_variables)):
            return super().spawn()
        with Path(os.devnull).open() as nothing, self.output_path.open("ab") as output:
            files = nothing, output, output
            self.process = Forked("dicehall", arguments, self.folder, self.environment, files)
        return self

    def is_ready(self):
        with contextlib.suppress(httpx.TransportError):
            return self.http.get("/readyz").is_success

    @property
    def log_lines(self):
        return [json.loads(line) for line in self.output.splitlines()]

    def metric(self, sample):
        lines = self.http.get("/metrics").text.splitlines()
        return sum(float(line.rpartition(" ")[2]) for line in lines if line.startswith(sample))

    def __exit__(self, *_):
        self.stop()
        self.http.close()
        faults = [line for line in self.output.splitlines() if "Traceback" in line]
        assert not faults, faults[0]
