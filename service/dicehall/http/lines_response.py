"""A long answer as a file of JSON lines, each sent as soon as it is made."""

from collections.abc import AsyncIterator
from typing import Generic, TypeVar

import msgspec
from litestar.response import Stream

_Line = TypeVar("_Line")

JSON_LINES = "application/x-ndjson"


def _encode(line: object) -> bytes:
    encoded = msgspec.json.encode(line)
    # JSON allows these in a string, but some readers end a line at them.
    for character in "\x85\u2028\u2029":
        encoded = encoded.replace(character.encode(), b"\\u%04x" % ord(character))
    return encoded + b"\n"


class LinesResponse(Stream, Generic[_Line]):
    def __init__(self, lines: AsyncIterator[_Line], file_name: str) -> None:
        super().__init__(
            (_encode(line) async for line in lines),
            media_type=JSON_LINES,
            headers={
                "content-disposition": f'attachment; filename="{file_name}"',
                "x-accel-buffering": "no",
            },
        )
