"""JSON that is already encoded."""

from typing import Any, cast

import msgspec

Metadata = dict[str, Any]


def as_metadata(text: str | None) -> Metadata | None:
    """For an answer, in which it is encoded just as it was stored."""
    return cast(Metadata, msgspec.Raw(text)) if text else None


def on_one_line(json: bytes) -> bytes:
    """JSON allows these characters in a string, but some readers end a line at them."""
    for character in "" if json.isascii() else "\x85\u2028\u2029":
        json = json.replace(character.encode(), b"\\u%04x" % ord(character))
    return json
