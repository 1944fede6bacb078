"""Reading a date or a time from a query string."""

import re
from datetime import UTC, date, datetime, time

from dicehall.common import clock
from dicehall_engine.errors import Malformed

# A + that was not escaped in the URL arrives as a space.
_SPACE_FOR_PLUS = re.compile(r"(:[0-9]{2}(?:\.[0-9]+)?) ([0-9]{2}:?[0-9]{2})$")
# `fromisoformat` alone would read some Unix times, such as 1900010100, as dates.
_DATE = re.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{8}")


def read_date(text: str) -> date:
    """Raises a ValueError unless it is one."""
    if not _DATE.fullmatch(text := text.strip()):
        raise ValueError(text)
    return date.fromisoformat(text)


def read_time_ms(name: str, text: str | None) -> int | None:
    """The first millisecond that is not before it. A date begins at midnight UTC."""
    if text is None:
        return None
    text = _SPACE_FOR_PLUS.sub(r"\1+\2", text.strip().upper())
    try:
        if ":" not in text:
            return clock.to_ms(datetime.combine(read_date(text), time(), UTC))
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise Malformed(
            "invalid_request",
            f"`{name}` must be a date or a time, such as 2026-01-31 or 2026-01-31T18:00:00Z.",
        ) from None
    if moment.tzinfo is None:
        raise Malformed("invalid_request", f"`{name}` has no time zone. End it in Z or an offset.")
    return clock.to_ms(moment) + bool(moment.microsecond % 1000)
