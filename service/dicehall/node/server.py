"""`dicehall serve`: Redis, the listening socket and the workers."""

import asyncio
import contextlib
import dataclasses
import ipaddress
import os
import resource
import signal
import socket
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import uvicorn
from prometheus_client import start_http_server
from uvicorn.supervisors.multiprocess import Multiprocess, Process

from dicehall.app.application import application
from dicehall.common import metrics
from dicehall.common.errors import CannotStart
from dicehall.common.logs import configure_logs, log
from dicehall.common.settings import Settings, database_url_in
from dicehall.core.stores import inspect_stores
from dicehall.http.urls import network_address

from .bounds import Bounds
from .embedded.server import embedded_redis
from .lifecycle import serving
from .protocol import BoundedProtocol

_BACKLOG = 4096
_UNREAD_DATA_MS = 60_000
_FINISH_REQUESTS_SECONDS = 2
# A worker that is silent for this long is killed, and it is silent until it has loaded its modules.
_SILENT_WORKER_SECONDS = 120
# The second is the most that macOS allows, though it reports no hard limit.
_FILE_LIMITS = (2**20, 10_240)


def serve(settings: Settings) -> None:
    configure_logs(settings.log_level)
    # uvicorn raises the signal again once it has stopped; this lets the clean-up below still run.
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: sys.exit(0))
    with contextlib.ExitStack() as stack:
        listener = stack.enter_context(_bind(settings.host, settings.port))
        if not settings.redis_url:
            folder = Path(settings.data_dir)
            settings = dataclasses.replace(
                settings,
                redis_url=stack.enter_context(embedded_redis(folder, settings.embedded_memory_mib)),
                database_url=settings.database_url or database_url_in(folder),
            )
        elif (Path(settings.data_dir) / "appendonlydir").exists():
            log.warning(
                f"{settings.data_dir} holds a service's data, which is not used with --redis-url. "
                "`dicehall admin copy` moves it."
            )
        for warning in asyncio.run(inspect_stores(settings)):
            log.warning(warning)
        address, port = listener.getsockname()[:2]
        is_everywhere = ipaddress.ip_address(address).is_unspecified
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        url = f"http://{network_address() if is_everywhere else host}:{port}"
        public_url = settings.public_url.rstrip("/") or ("" if is_everywhere else url)
        settings = dataclasses.replace(settings, port=port, public_url=public_url)
        if settings.workers > 1:
            shared = stack.enter_context(tempfile.TemporaryDirectory(prefix="dicehall-metrics-"))
            os.environ[metrics.FOLDER_VARIABLE] = shared
        if settings.metrics_port:
            _serve_metrics(settings)
        _allow_many_connections()
        listener.listen(_BACKLOG)
        log.info("serving", url=url, docs=f"{public_url or url}/docs", workers=settings.workers)
        _run_workers(settings, listener)


def _run_workers(settings: Settings, listener: socket.socket) -> None:
    config = uvicorn.Config(
        partial(application, settings, serving),
        factory=True,
        workers=settings.workers,
        backlog=_BACKLOG,
        lifespan="on",
        http=partial(BoundedProtocol, Bounds(settings)),  # type: ignore[arg-type]
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        timeout_keep_alive=settings.keep_alive_seconds,
        timeout_lame_duck=settings.drain_seconds,
        timeout_graceful_shutdown=_FINISH_REQUESTS_SECONDS,
    )
    if settings.workers > 1:
        _Supervisor(config, sockets=[listener]).run()
    else:
        uvicorn.Server(config).run([listener])


class _Supervisor(Multiprocess):
    def keep_subprocess_alive(self) -> None:
        for each in list(self.processes):
            self._wait_for(each)
        workers = list(self.processes)
        super().keep_subprocess_alive()
        for each in workers:
            if each not in self.processes:
                log.warning("a worker died, and is replaced", pid=each.pid, exit_code=each.exitcode)

    def _wait_for(self, worker: Process) -> None:
        """uvicorn's own wait is short, and if made longer would notice no signal and no death."""
        deadline = time.monotonic() + _SILENT_WORKER_SECONDS
        while worker.exitcode is None and time.monotonic() < deadline:
            if self.should_exit.is_set() or worker.ping(timeout=1):
                return
            self.handle_signals()


def _bind(host: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # The kernel then drops a peer that has vanished, or that never reads what it is sent.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_DATA_MS)
    try:
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        raise _cannot_listen(host, port, error) from None
    return listener


def _serve_metrics(settings: Settings) -> None:
    try:
        start_http_server(settings.metrics_port, settings.metrics_host, metrics.registry())
    except OSError as error:
        raise _cannot_listen(settings.metrics_host, settings.metrics_port, error) from None


def _cannot_listen(host: str, port: int, error: OSError) -> CannotStart:
    return CannotStart(f"Cannot listen on {host}:{port}: {error.strerror}.")


def _allow_many_connections() -> None:
    """Every stream is a file descriptor, and the usual soft limit is 1,024 or fewer."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (hard, *_FILE_LIMITS):
        with contextlib.suppress(ValueError, OSError):
            if wanted > soft:
                return resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return None
