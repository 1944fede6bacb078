"""Reading a database's URL. No message here repeats any of it, since it may hold a password."""

from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from dicehall.common.errors import CannotStart

_FORMS = "postgresql://user:password@host:5432/name or sqlite:////absolute/path"
# Hosts hand these out for other drivers, and PostgreSQL would refuse them as settings.
_FOR_OTHER_DRIVERS = ("channel_binding", "connect_timeout", "pgbouncer")


def read_url(text: str) -> URL:
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        raise _unreadable(f"Give {_FORMS}") from None
    match url.get_backend_name().lower():
        case "postgres" | "postgresql":
            if "@" in (url.host or "") + (url.database or ""):
                raise _unreadable("Write an @ in the password as %40")
            if not 0 < (url.port or 1) < 2**16:
                raise _unreadable("Its port is out of range")
            return url.set(drivername="postgresql").difference_update_query(_FOR_OTHER_DRIVERS)
        case "sqlite":
            if url.host or not Path(url.database or "").is_absolute():
                raise _unreadable("Give sqlite:////absolute/path, with four slashes")
            return URL.create("sqlite", database=url.database)
    raise _unreadable(f"Give {_FORMS}")


def place_of(url: URL) -> str:
    """For the operator."""
    return URL.create(
        url.drivername, None, None, url.host, url.port, url.database
    ).render_as_string()


def _unreadable(advice: str) -> CannotStart:
    return CannotStart(f"Cannot read --database-url. {advice}.")
