"""Servers to measure: started on loopback, and stopped again."""

import asyncio
import contextlib
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import psutil

from dicehall.common.settings import database_url_in
from dicehall.node.embedded.address import running_url

API_KEY = "load"
_GOVERNING_KEYS: dict[str, object] = {"CLUB": {"app": "club"}, "MODERATOR": {"moderator": True}}

_ROOT = Path(__file__).parents[1]
_START_SECONDS = 60
_QUOTAS = (
    "players_per_hour",
    "rooms_per_hour",
    "advice_per_minute",
    "streams",
)


@dataclass
class Server:
    process: psutil.Process
    port: int
    folder: Path

    @property
    def redis_url(self) -> str:
        return running_url(self.folder / ".dicehall")

    @property
    def database_url(self) -> str:
        return database_url_in(self.folder / ".dicehall")

    def cpu_seconds(self) -> tuple[float, float]:
        """Used so far by the server with any workers, and by Redis."""
        family = [self.process, *self.process.children(recursive=True)]
        redis = sum(cpu_of(each) for each in family if "-server" in each.name())
        return sum(map(cpu_of, family)) - redis, redis

    async def idle_load(self, seconds: float) -> tuple[float, float]:
        """The shares of a core that the server and Redis take over this time."""
        before = self.cpu_seconds()
        await asyncio.sleep(seconds)
        after = self.cpu_seconds()
        return (after[0] - before[0]) / seconds, (after[1] - before[1]) / seconds

    def memory(self) -> int:
        return self.process.memory_info().rss


def cpu_of(process: psutil.Process) -> float:
    with contextlib.suppress(psutil.NoSuchProcess):
        times = process.cpu_times()
        return times.user + times.system + times.children_user + times.children_system
    return 0


def dicehall(*flags: str, source: Path = _ROOT) -> contextlib.AbstractContextManager[Server]:
    """With its default settings, so quotas are counted; the load's key just has very large ones."""
    own_keys = _GOVERNING_KEYS if source == _ROOT else {}
    keys = json.dumps({API_KEY: dict.fromkeys(_QUOTAS, 10**9)} | own_keys)
    return _running(
        ["dicehall", "serve", "--port", "0", "--drain-seconds", "0", "--api-keys", keys, *flags],
        source,
    )


def empty_handler() -> contextlib.AbstractContextManager[Server]:
    return _running(["load.bench.empty"])


@contextlib.contextmanager
def _running(module_and_arguments: Sequence[str], source: Path = _ROOT) -> Iterator[Server]:
    environment = {k: v for k, v in os.environ.items() if not k.startswith("DICEHALL_")}
    environment["PYTHONPATH"] = f"{source}:{source / 'service'}:{source / 'engine'}"
    with tempfile.TemporaryDirectory(prefix="dicehall-load-") as folder:
        log = Path(folder) / "log"
        command = [sys.executable, "-m", *module_and_arguments]
        with (
            log.open("wb") as output,
            subprocess.Popen(command, cwd=folder, env=environment, stdout=output) as process,
        ):
            try:
                deadline = time.monotonic() + _START_SECONDS
                while not (text := log.read_text()).endswith("\n"):
                    if process.poll() is not None or time.monotonic() > deadline:
                        raise RuntimeError(f"{module_and_arguments[0]} did not start.")
                    time.sleep(0.05)
                port = int(json.loads(text.splitlines()[0])["url"].rpartition(":")[2])
                yield Server(psutil.Process(process.pid), port, Path(folder))
            finally:
                process.terminate()
