"""Reading a database's URL. No message here repeats any of it, since it may hold a password."""

import os
import re
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from dicehall.common.errors import CannotStart

_FORMS = "postgresql://user:password@host:5432/name or sqlite:////absolute/path"
# SQLAlchemy's URL holds one host.
_WITH_HOST_LIST = re.compile(
    r"(?P<start>[\w+]+://(?:[^@]*@)?+)(?P<hosts>[^/?@]*,[^/?@]*)(?=[/?]|$)"
)
_HOST = re.compile(r"(?:/.*|(?:\[[^]]+\]|[^:]+)(?::(?P<port>[0-9]{1,5}))?)")
# These tune other drivers, and PostgreSQL would refuse them as settings.
_IGNORED = (
    *("channel_binding", "client_encoding", "connect_timeout", "fallback_application_name"),
    *("gssdelegation", "gssencmode", "load_balance_hosts", "sslcompression", "sslsni"),
    *("keepalives", "keepalives_count", "keepalives_idle", "keepalives_interval"),
    *("tcp_user_timeout", "target_session_attrs", "uselibpqcompat", "supa"),
    *("connection_limit", "pgbouncer", "pool_mode", "pool_timeout", "socket_timeout"),
    *("prepared_statement_cache_size", "prepareThreshold", "statement_cache_size"),
)
_SSL_MODES = {
    "true": "require",
    "1": "require",
    "no-verify": "require",
    "false": "disable",
    "0": "disable",
}
_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")


def read_url(text: str) -> URL:
    """PostgreSQL's comes back in the words that asyncpg knows, with any list of hosts in `host`."""
    text = text.strip()
    listed = _WITH_HOST_LIST.match(text)
    try:
        url = make_url(listed["start"] + text[listed.end() :] if listed else text)
    except (ArgumentError, ValueError):
        raise _unreadable(f"Give {_FORMS}") from None
    match url.get_backend_name().lower():
        case "postgres" | "postgresql":
            return _for_postgresql(
                url.update_query_dict({"host": listed["hosts"]} if listed else {})
            )
        case "sqlite":
            if listed or url.host or not Path(url.database or "").is_absolute():
                raise _unreadable("Give sqlite:////absolute/path, with four slashes")
            return URL.create("sqlite", database=url.database)
    raise _unreadable(f"Give {_FORMS}")


def place_of(url: URL) -> str:
    """For the operator."""
    place = URL.create(url.drivername, None, None, url.host, url.port, url.database)
    return place.render_as_string().replace("://", f"://{url.query.get('host', '')}", 1)


def _for_postgresql(url: URL) -> URL:
    if "@" in (url.host or "") + (url.database or ""):
        raise _unreadable("Write an @ in the password as %40")
    if not 0 < (url.port or 1) < 2**16:
        raise _unreadable("Its port is out of range")
    query = {name: values[-1] for name, values in url.normalized_query.items()}
    if (hosts := query.pop("host", "")) and not url.host:
        query["host"] = _host_list(hosts, query.pop("port", ""))
    if (schema := query.pop("schema", query.pop("currentSchema", "public"))) != "public":
        query["search_path"] = '"' + schema.replace('"', '""') + '"'
    _settle_encryption(query)
    return url.set(drivername="postgresql", query=query).difference_update_query(_IGNORED)


def _host_list(hosts: str, ports: str) -> str:
    """With each host's port beside it."""
    names, numbers = hosts.split(","), ports.split(",")
    if len(numbers) not in (1, len(names)):
        raise _unreadable("Give one port, or one for each host")
    if ports:
        names = [
            f"{name}/.s.PGSQL.{port}" if name.startswith("/") else f"{name}:{port}"
            for name, port in zip(names, numbers * len(names), strict=False)
        ]
    for name in names:
        if not (host := _HOST.fullmatch(name)) or not 0 < int(host["port"] or 1) < 2**16:
            raise _unreadable("Give several hosts as one:5432,other:5432")
    return ",".join(names)


def _settle_encryption(query: dict[str, str]) -> None:
    if query.get("gssencmode") == "require":
        raise _unreadable("gssencmode=require is not supported. Use sslmode=verify-full")
    if mode := query.pop("sslmode", query.pop("ssl", "")):
        query["sslmode"] = _SSL_MODES.get(mode.lower(), mode)
    for name in _FILES:
        path = query.get(name) or os.environ.get(f"PG{name.upper()}")
        if (name, path) == ("sslrootcert", "system"):
            query[name] = "system"
            if query.setdefault("sslmode", "verify-full") != "verify-full":
                raise _unreadable("sslrootcert=system needs sslmode=verify-full")
        elif path and not (os.access(path, os.R_OK) and Path(path).is_file()):
            raise _unreadable(f"Its {name} is not a file that can be read")


def _unreadable(advice: str) -> CannotStart:
    return CannotStart(f"Cannot read --database-url. {advice}.")
