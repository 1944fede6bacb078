"""`dicehall serve`: Redis, the listening socket and the workers."""

import asyncio
import contextlib
import dataclasses
import os
import resource
import signal
import socket
import sys
import tempfile
from functools import partial
from pathlib import Path

import uvicorn
from prometheus_client import start_http_server
from uvicorn.supervisors import Multiprocess

from . import metrics
from .api.app import create_app
from .embedded import embedded_redis
from .errors import CannotStart
from .logs import configure_logs, log
from .settings import Settings
from .store.inspection import inspect
from .store.link import Link
from .store.topology import topology_from

_BACKLOG = 4096
_UNREAD_DATA_MS = 60_000
_FINISH_REQUESTS_SECONDS = 2
# Longer than a proxy keeps an idle connection, so that it is never this end that closes one in use.
_KEEP_ALIVE_SECONDS = 75


def serve(settings: Settings) -> None:
    configure_logs(settings.log_level)
    # uvicorn raises the signal again once it has stopped; this lets the clean-up below still run.
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: sys.exit(0))
    with contextlib.ExitStack() as stack:
        listener = stack.enter_context(_bind(settings.host, settings.port))
        redis_url = settings.redis_url or stack.enter_context(
            embedded_redis(Path(settings.data_dir))
        )
        for warning in asyncio.run(_inspect(redis_url)):
            log.warning(warning)
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        url = f"http://{host}:{listener.getsockname()[1]}"
        public_url = settings.public_url.rstrip("/") or url
        settings = dataclasses.replace(settings, redis_url=redis_url, public_url=public_url)
        os.environ.pop(metrics.FOLDER_VARIABLE, None)
        if settings.workers > 1:
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="dicehall-metrics-"))
            os.environ[metrics.FOLDER_VARIABLE] = folder
        if settings.metrics_port:
            _serve_metrics(settings)
        _allow_many_connections()
        listener.listen(_BACKLOG)
        log.info("serving", url=url, docs=f"{public_url}/docs", workers=settings.workers)
        _run_workers(settings, listener)


def _run_workers(settings: Settings, listener: socket.socket) -> None:
    config = uvicorn.Config(
        partial(create_app, settings),
        factory=True,
        workers=settings.workers,
        backlog=_BACKLOG,
        lifespan="on",
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_lame_duck=settings.drain_seconds,
        timeout_graceful_shutdown=_FINISH_REQUESTS_SECONDS,
    )
    if settings.workers > 1:
        Multiprocess(config, sockets=[listener]).run()
    else:
        uvicorn.Server(config).run([listener])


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
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))


async def _inspect(redis_url: str) -> list[str]:
    link = Link(topology_from(redis_url))
    try:
        return await inspect(link)
    finally:
        await link.close()
