"""A long answer as a file of JSON lines, each sent as soon as it is made."""

from collections.abc import AsyncIterator
from typing import Generic, TypeVar

import msgspec
from litestar.response import Stream

from dicehall.common.json_text import on_one_line

_Line = TypeVar("_Line")

JSON_LINES = "application/x-ndjson"


class LinesResponse(Stream, Generic[_Line]):
    def __init__(self, lines: AsyncIterator[_Line], file_name: str) -> None:
        super().__init__(
            (on_one_line(msgspec.json.encode(line)) + b"\n" async for line in lines),
            media_type=JSON_LINES,
            headers={
                "content-disposition": f'attachment; filename="{file_name}"',
                "x-accel-buffering": "no",
            },
        )
