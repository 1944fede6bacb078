"""A table as a CSV file that a spreadsheet opens rightly, sent as its rows are made."""

import codecs
import csv
import io
import re
from collections.abc import AsyncIterator
from typing import Generic, TypeVar

from litestar.response import Stream

_Text = TypeVar("_Text")

CSV = "text/csv"
Cell = str | float | bool | None

# Where a formula would begin. In much of Europe, a spreadsheet also starts a cell at a semicolon.
_FORMULA = re.compile(r'(?:^|(?<=;))(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])')
# Text that would become a number or a date that reads differently, such as 007, 1/2 or a long id.
_FIGURES = re.compile(r"^(?!(?:0|[1-9]\d{0,14})$)(?=\d[-\d.,:/eE]*$)")


class CsvResponse(Stream, Generic[_Text]):
    def __init__(self, rows: AsyncIterator[list[list[Cell]]], file_name: str) -> None:
        super().__init__(
            _encoded(rows),
            media_type=CSV,
            headers={
                "content-disposition": f'attachment; filename="{file_name}"',
                "x-accel-buffering": "no",
            },
        )


async def _encoded(rows: AsyncIterator[list[list[Cell]]]) -> AsyncIterator[bytes]:
    # Without a byte-order mark, Excel takes UTF-8 for the computer's own code page.
    encoder = codecs.getincrementalencoder("utf-8-sig")()
    async for some in rows:
        # Gnumeric guesses the separator from the first quoted cell, and could take an apostrophe.
        writer = csv.writer(text := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC)
        writer.writerows(map(_written, row) for row in some)
        yield encoder.encode(text.getvalue())


def _written(cell: Cell) -> object:
    if isinstance(cell, str):
        return _FIGURES.sub("'", _FORMULA.sub("'", cell))
    if isinstance(cell, bool):
        return str(cell).lower()
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell
