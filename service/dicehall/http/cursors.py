"""Reading the cursors that callers hand back."""

import re

from dicehall.core.rooms.formats import Cursor
from dicehall_engine.errors import Malformed

_CURSOR = re.compile(r'"?([0-9]{1,15})(?:\.([0-9a-z]{1,32}))?"?')


def read_cursor(text: str) -> Cursor | None:
    """`{number}` or `{number}.{tag}`, with or without the quotes of an ETag."""
    match = _CURSOR.fullmatch(text.strip())
    return Cursor(int(match[1]), match[2] or "") if match else None


def require_cursor(text: str) -> Cursor:
    cursor = read_cursor(text)
    if cursor is None:
        raise bad_cursor()
    return cursor


def count_in(after: str | None) -> int:
    """For a list whose cursor is the number of items before the page."""
    return require_cursor(after).version if after else 0


def bad_cursor() -> Malformed:
    return Malformed("invalid_request", "`after` must be the `next` of an earlier page.")
