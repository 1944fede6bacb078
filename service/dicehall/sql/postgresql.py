"""Connecting to PostgreSQL: only to a server that takes writes, and through any pooler."""

import asyncio
import ssl
from typing import Any

import asyncpg
from sqlalchemy import URL, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from .failures import FAILURES, is_read_only, may_pass

# Less than a caller waits, so that the next of several hosts gets its turn.
_SECONDS_FOR_EACH_HOST = 2


def postgresql_engine(url: URL, **options: Any) -> AsyncEngine:
    engine = create_async_engine(
        "postgresql+asyncpg://", async_creator=_Hosts(url).connect, pool_pre_ping=True, **options
    )
    event.listen(engine.sync_engine, "handle_error", _disconnect_if_read_only)
    return engine


class _Hosts:
    """asyncpg can take a list too, but it never gets past a host that is silent."""

    def __init__(self, url: URL) -> None:
        hosts = str(url.query.get("host", "")).split(",")
        self._urls = [url.update_query_dict({"host": each} if each else {}) for each in hosts]
        self._seconds = _SECONDS_FOR_EACH_HOST if len(hosts) > 1 else None

    async def connect(self) -> Any:
        for url in list(self._urls):
            try:
                async with asyncio.timeout(self._seconds):
                    return await _connect_to_primary(url)
            except FAILURES as error:
                if not may_pass(url, error):
                    raise
                failure = error
                self._urls.remove(url)
                self._urls.append(url)
        raise failure


async def _connect_to_primary(url: URL) -> Any:
    connection = await asyncpg.connect(
        url.render_as_string(hide_password=False),
        ssl=_system_context(url) if url.query.get("sslrootcert") == "system" else None,
        # Statements then have no names, which the next session behind a pooler would not know.
        statement_cache_size=0,
        # It would believe what PgBouncer remembers of a server from before its promotion.
        target_session_attrs="any",
    )
    try:
        if await connection.fetchval("SHOW transaction_read_only") == "on":
            raise ConnectionError("it is a standby, or is read-only")
    except BaseException:
        connection.terminate()
        raise
    return connection


def _system_context(url: URL) -> ssl.SSLContext:
    """asyncpg would look for a file named `system`."""
    query = {name: str(value) for name, value in url.query.items()}
    context = ssl.create_default_context()
    context.set_alpn_protocols(["postgresql"])
    if "sslcert" in query:
        context.load_cert_chain(query["sslcert"], query.get("sslkey"), query.get("sslpassword", ""))
    if "sslcrl" in query:
        context.load_verify_locations(query["sslcrl"])
        context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
    return context


def _disconnect_if_read_only(context: ExceptionContext) -> None:
    """The address may lead to the primary by now."""
    if is_read_only(context.original_exception):
        context.is_disconnect = True
